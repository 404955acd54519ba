#include "base/machine.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/numbers.h"

static constexpr uint64_t UNLIMITED = UINT64_MAX;

/* Copies what follows `key` on the first line of the file that holds it. */
static bool read_after(const char *path, const char *key, char rest[static PATH_MAX]) {
    FILE *file = fopen(path, "re");
    if (!file)
        return false;
    char line[PATH_MAX];
    const char *found = nullptr;
    while (!found && fgets(line, sizeof line, file))
        found = strstr(line, key);
    fclose(file);
    if (found) {
        found += strlen(key);
        snprintf(rest, PATH_MAX, "%.*s", (int)strcspn(found, "\n"), found);
    }
    return found;
}

/* A control group's limit: a number, a quota and its period, or "max". */
static uint64_t read_limit(const char *path) {
    char text[PATH_MAX];
    if (!read_after(path, "", text))
        return UNLIMITED;
    char *end = nullptr;
    const uint64_t limit = strtoull(text, &end, 10);
    if (end == text)
        return UNLIMITED;
    return divide_up(limit, max_u64(strtoull(end, nullptr, 10), 1));
}

/* The least limit named `file` in this process's control group and in those above it. */
static uint64_t group_limit(const char *key, const char *mount, const char *file) {
    char group[PATH_MAX];
    if (!read_after("/proc/self/cgroup", key, group))
        return UNLIMITED;
    for (uint64_t limit = UNLIMITED;;) {
        char path[2 * PATH_MAX];
        snprintf(path, sizeof path, "%s%s/%s", mount, group, file);
        limit = min_u64(limit, read_limit(path));
        char *slash = strrchr(group, '/');
        if (!slash)
            return limit;
        *slash = '\0';
    }
}

static uint64_t resource_limit(unsigned resource) {
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 ? limit.rlim_cur : UNLIMITED;
}

static uint64_t available_memory() {
    char kibibytes[PATH_MAX];
    if (read_after("/proc/meminfo", "MemAvailable:", kibibytes))
        return strtoull(kibibytes, nullptr, 10) * 1024;
    return (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
}

unsigned machine_cores() {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    const uint64_t quota = group_limit("0::", "/sys/fs/cgroup", "cpu.max");
    return cores < 1 ? 1 : (unsigned)min_u64((uint64_t)cores, quota);
}

uint64_t machine_memory() {
    const uint64_t group =
        min_u64(group_limit("0::", "/sys/fs/cgroup", "memory.max"),
                group_limit(":memory:", "/sys/fs/cgroup/memory", "memory.limit_in_bytes"));
    const uint64_t process = min_u64(resource_limit(RLIMIT_AS), resource_limit(RLIMIT_DATA));
    return min_u64(available_memory(), min_u64(group, process));
}
