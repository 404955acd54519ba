/* The command as one process. */
#include "main.h"

int main(int argc, char **argv) {
    return command_main(argc, argv, nullptr);
}
