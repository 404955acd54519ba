/* A page has one thread. So no other starts, which base/team.h allows for, and locks do nothing. */
#ifndef SPRAGUE_WEB_PTHREAD_H
#define SPRAGUE_WEB_PTHREAD_H

#include <errno.h>

typedef int pthread_t;
typedef int pthread_mutex_t;

#define PTHREAD_MUTEX_INITIALIZER 0

static inline int pthread_create(const pthread_t *thread, const void *attributes,
                                 void *(*run)(void *), void *argument) {
    return EAGAIN;
}

static inline int pthread_join(pthread_t thread, void **result) {
    return ESRCH;
}

static inline int pthread_mutex_lock(const pthread_mutex_t *mutex) {
    return 0;
}

#define pthread_mutex_trylock pthread_mutex_lock
#define pthread_mutex_unlock pthread_mutex_lock

#endif
