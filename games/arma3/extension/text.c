#include "text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

char *text_extend(Text *text, size_t size) {
    if (!text->failed && text->size + size >= text->capacity) {
        size_t capacity = 2 * (text->size + size) + 64;
        char *grown = realloc(text->bytes, capacity);
        if (grown) {
            text->bytes = grown;
            text->capacity = capacity;
        } else {
            text->failed = true;
        }
    }
    if (text->failed) {
        return NULL;
    }
    text->size += size;
    text->bytes[text->size] = '\0';
    return text->bytes + text->size - size;
}

void text_add_bytes(Text *text, const char *bytes, size_t size) {
    char *room = text_extend(text, size);
    if (room) {
        memcpy(room, bytes, size);
    }
}

void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_format(Text *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    int size = vsnprintf(NULL, 0, format, values);
    va_end(values);
    char *room = size < 0 ? NULL : text_extend(text, (size_t)size);
    if (room) {
        va_start(values, format);
        vsnprintf(room, (size_t)size + 1, format, values);
        va_end(values);
    }
}

bool text_add_file(Text *text, FILE *file, size_t limit) {
    char block[8192];
    size_t size;
    while (text->size <= limit && (size = fread(block, 1, sizeof block, file)) > 0) {
        text_add_bytes(text, block, size);
    }
    bool whole = !ferror(file) && !text->failed && text->size <= limit;
    fclose(file);
    return whole;
}

const char *text_string(const Text *text) {
    return text->bytes ? text->bytes : "";
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}

bool read_digits(const char **cursor, uint64_t *number) {
    size_t count = strspn(*cursor, "0123456789");
    if (count == 0 || count > 18) {
        return false;
    }
    for (*number = 0; count > 0; count--) {
        *number = *number * 10 + (uint64_t)(*(*cursor)++ - '0');
    }
    return true;
}
