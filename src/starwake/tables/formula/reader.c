#include "reader.h"

#include <stdarg.h>
#include <string.h>

#define NARROW_LIMIT 1e6
#define EXACT_LIMIT 0x1p53

double reader_round(const reader *in, double value)
{
    double limit = in->is_narrow ? NARROW_LIMIT : EXACT_LIMIT;
    value = value > limit ? limit : value < -limit ? -limit : value;
    return in->is_narrow ? (double)(float)value : value;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

static void skip_spaces(reader *in)
{
    while (*in->next == ' ' || *in->next == '\t' || *in->next == '\n') {
        in->next++;
    }
}

bool reader_take(reader *in, char sign)
{
    skip_spaces(in);
    bool is_there = *in->next == sign;
    in->next += is_there && sign != '\0';
    return is_there;
}

spelling reader_take_name(reader *in)
{
    skip_spaces(in);
    const char *start = in->next;
    while (is_letter(*in->next) || (in->next != start && is_digit(*in->next))) {
        in->next++;
    }
    return (spelling){start, (size_t)(in->next - start)};
}

bool reader_take_word(reader *in, formula_word word)
{
    spelling name = reader_take_name(in);
    bool is_there = name.length != 0 && formula_word_of(name) == word;
    in->next = is_there ? in->next : name.start;
    return is_there;
}

void reader_take_rows(reader *in, char name[MAX_FORMULA_LENGTH + 1])
{
    skip_spaces(in);
    size_t length = 0;
    while (is_letter(*in->next) || is_digit(*in->next) || *in->next == '.') {
        name[length++] = *in->next++;
    }
    name[length] = '\0';
    if (length == 0) {
        reader_expected(in, "an id or a tag, with no quotes,");
    }
}

/* The factor that an ending such as "e-3" stands for; 1 if there is none. */
static double exponent(reader *in)
{
    const char *sign = in->next + 1;
    if (*in->next != 'e' || !is_digit(sign[*sign == '-' || *sign == '+'])) {
        return 1;
    }
    int power = 0;
    for (in->next = sign + !is_digit(*sign); is_digit(*in->next); in->next++) {
        power = power < 10 ? power * 10 + (*in->next - '0') : power;
    }
    double factor = 1;
    for (; power > 0; power--) {
        factor *= 10;
    }
    return *sign == '-' ? 1 / factor : factor;
}

/* Not strtod, which follows the locale and may round differently from one library to the next. */
bool reader_take_number(reader *in, double *value)
{
    skip_spaces(in);
    if (!is_digit(in->next[in->next[0] == '.'])) {
        return false;
    }
    double digits = 0;
    double divisor = 1;
    for (; is_digit(*in->next); in->next++) {
        digits = digits * 10 + (*in->next - '0');
    }
    if (*in->next == '.') {
        for (in->next++; is_digit(*in->next); in->next++) {
            digits = digits * 10 + (*in->next - '0');
            divisor *= 10;
        }
    }
    *value = reader_round(in, digits / divisor * exponent(in));
    return true;
}

void reader_complain(reader *in, const char *format, ...)
{
    if (in->report && !in->report->problem[0]) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(in->report->problem, sizeof in->report->problem, format, arguments);
        va_end(arguments);
    }
}

/* For those who write as they would in another language. */
static const char *advice_for(char sign)
{
    switch (sign) {
    case '=':
        return "; compare with \"==\"";
    case '&':
        return "; write \"and\"";
    case '|':
        return "; write \"or\"";
    case '!':
        return "; write \"not\"";
    case '?':
        return "; write if(condition, a, b)";
    default:
        return "";
    }
}

void reader_expected(reader *in, const char *expected)
{
    skip_spaces(in);
    if (*in->next) {
        reader_complain(in, "expected %s at \"%.40s\"%s", expected, in->next,
                        advice_for(*in->next));
    } else {
        reader_complain(in, "expected %s at the end", expected);
    }
}
