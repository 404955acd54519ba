/* Answers about everything inside a Chomp position, each from one solve. */
#ifndef SPRAGUE_CHOMP_SURVEY_H
#define SPRAGUE_CHOMP_SURVEY_H

#include "chomp/chomp.h"

sprague_status survey_moves(struct chomp *chomp, struct shape shape, bool misere,
                            sprague_bar_fn *visit, void *data);
sprague_status survey_values(struct chomp *chomp, struct shape shape, bool misere,
                             sprague_bar_fn *visit, void *data);
sprague_status survey_losing(struct chomp *chomp, struct shape shape, bool misere,
                             sprague_text_fn *visit, void *data);
sprague_status survey_count_losing(struct chomp *chomp, struct shape shape, bool misere,
                                   uint64_t *count);

#endif
