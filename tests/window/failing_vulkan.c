// Stands in for the Vulkan loader at REAL_LOADER. Once a file named "lost" exists, the call
// FAILING_CALL gives FAILURE, as it does when a GPU is reset or unplugged. A file named "once"
// makes it fail a single time, and is removed.

#include <dlfcn.h>
#include <string.h>
#include <unistd.h>

typedef void *(*Lookup)(void *, const char *);
// Each call that a test fails takes at most six integers or pointers.
typedef int (*Call)(long, long, long, long, long, long);

static Lookup real_device_lookup;
static Call real_call;

static int failing_call(long a, long b, long c, long d, long e, long f) {
    if (access("once", F_OK) == 0 && unlink("once") == 0) return FAILURE;
    return access("lost", F_OK) == 0 ? FAILURE : real_call(a, b, c, d, e, f);
}

static void *device_lookup(void *device, const char *name) {
    void *found = real_device_lookup(device, name);
    if (strcmp(name, FAILING_CALL) != 0) return found;
    real_call = found;
    return failing_call;
}

void *vkGetInstanceProcAddr(void *instance, const char *name) {
    Lookup real_lookup = dlsym(dlopen(REAL_LOADER, RTLD_NOW), "vkGetInstanceProcAddr");
    void *found = real_lookup(instance, name);
    if (strcmp(name, "vkGetDeviceProcAddr") != 0) return found;
    real_device_lookup = found;
    return device_lookup;
}
