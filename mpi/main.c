/* sprague-mpi: the same command, with Chomp's sweeps shared among MPI's ranks. */
#include "main.h"

#include <stdlib.h>

#include "wire.h"

int main(int argc, char **argv) {
    int provided = 0;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_SERIALIZED, &provided);
    if (provided < MPI_THREAD_SERIALIZED) {
        fputs("sprague: this MPI was built without support for threads\n", stderr);
        MPI_Abort(MPI_COMM_WORLD, EXIT_FAILURE);
    }
    struct wire wire;
    const sprague_cluster cluster = wire_open(&wire);
    const int status = command_main(argc, argv, &cluster);
    wire_close(&wire);
    MPI_Finalize();
    return status;
}
