#include "reason.h"

#include <stdarg.h>
#include <stdio.h>

bool hg_refuse(hg_reason *reason, const char *format, ...)
{
    if (reason) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(reason->text, sizeof reason->text, format, arguments);
        va_end(arguments);
    }
    return false;
}

bool hg_resolve(const hg_resolver *resolver, const char *name, char path[HG_PATH_SIZE],
                hg_reason *reason)
{
    if (!resolver->resolve) {
        return SDL_strlcpy(path, name, HG_PATH_SIZE) < HG_PATH_SIZE ||
               hg_refuse(reason, "%.200s...: the name is too long", name);
    }
    path[0] = '\0';
    return resolver->resolve(resolver->context, name, path, HG_PATH_SIZE) ||
           hg_refuse(reason, "%s: %s", name, path[0] ? path : "there is no such file");
}
