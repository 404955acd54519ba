/* The sprague command: finds the verb, and runs it between opening and closing the output. */
#ifndef SPRAGUE_CLI_MAIN_H
#define SPRAGUE_CLI_MAIN_H

#include <sprague.h>

/* Gives the exit status. In a cluster, which may be null, only rank 0 reads and prints. */
int command_main(int argc, char **argv, const sprague_cluster *cluster);

#endif
