#include "prompt.h"

#include <ctype.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *prompt_text(EditLine *editor) {
    static char text[] = "Your move: ";
    return text;
}

void prompt_open(struct prompt *prompt, const struct app *app) {
    *prompt = (struct prompt){};
    if (!app->terminal || !isatty(STDIN_FILENO))
        return;
    setlocale(LC_CTYPE, ""); /* or the editor would drop accented letters */
    prompt->history = history_init();
    prompt->editor = prompt->history ? el_init("sprague", stdin, app->out, stderr) : nullptr;
    if (!prompt->editor)
        return;
    HistEvent event;
    history(prompt->history, &event, H_SETSIZE, 100);
    el_set(prompt->editor, EL_HIST, history, prompt->history);
    el_set(prompt->editor, EL_PROMPT, prompt_text);
    el_set(prompt->editor, EL_EDITOR, "emacs");
    el_set(prompt->editor, EL_SIGNAL, 1);
}

void prompt_close(struct prompt *prompt) {
    if (prompt->editor)
        el_end(prompt->editor);
    if (prompt->history)
        history_end(prompt->history);
    free(prompt->line);
}

static bool read_edited(struct prompt *prompt) {
    int count = 0;
    const char *line = el_gets(prompt->editor, &count);
    if (!line)
        return false;
    HistEvent event;
    history(prompt->history, &event, H_ENTER, line);
    free(prompt->line);
    prompt->line = strdup(line);
    return prompt->line != nullptr;
}

const char *prompt_read(struct prompt *prompt, const struct app *app) {
    fflush(app->out);
    if (prompt->editor && !read_edited(prompt)) {
        fputc('\n', app->out);
        return nullptr;
    }
    if (!prompt->editor && getline(&prompt->line, &prompt->size, stdin) < 0)
        return nullptr; // NOLINT(clang-analyzer-unix.Malloc): the prompt owns the line
    char *end = prompt->line + strlen(prompt->line);
    while (end > prompt->line && isspace((unsigned char)end[-1]))
        *--end = '\0';
    return prompt->line + strspn(prompt->line, " \t");
}
