/* Solvers that work together. */
#include "api/solver.h"
#include "chomp/sweep.h"

void sprague_set_cluster(sprague_solver *solver, const sprague_cluster *cluster) {
    struct job *job = &solver->job;
    const unsigned sharing = cluster->ranks_here ? cluster->ranks_here : 1;
    job->cluster = *cluster;
    job->memory_limit /= sharing;
    sprague_set_threads(solver, job->threads / sharing);
}

void sprague_serve(sprague_solver *solver) {
    sweep_serve(&solver->job);
}
