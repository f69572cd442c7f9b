/* Mesa keeps a few blocks in its globals, which look leaked once its driver is unloaded. Replacing
 * dlclose keeps it loaded, so that leak checks can stay on. */
#ifdef __linux__
#include <dlfcn.h>

int dlclose(void *handle)
{
    (void)handle;
    return 0;
}
#else
typedef int nothing_to_replace;
#endif
