#include "describe.h"

#include <math.h>

void hg_describe_number(double number, hg_buffer *out)
{
    if (!isfinite((float)number)) {
        hg_buffer_add(out, "a number too large to hold");
    } else if (number != 0 && fabs(number) < 1e16 && number == floor(number)) {
        hg_buffer_format(out, "%.0f", number);
    } else {
        hg_buffer_add_float(out, (float)number);
    }
}

static void describe_range(hg_range range, hg_buffer *out)
{
    if (range.min == range.max) {
        hg_buffer_add(out, " equal to ");
        hg_describe_number(range.min, out);
        return;
    }
    if (isfinite(range.min)) {
        hg_buffer_add(out, isfinite(range.max) ? " from " : " of at least ");
        hg_describe_number(range.min, out);
    }
    if (isfinite(range.max)) {
        hg_buffer_add(out, isfinite(range.min) ? " to " : " of at most ");
        hg_describe_number(range.max, out);
    }
}

static void describe_count(const hg_field *field, hg_buffer *out)
{
    if (field->max_count && !field->min_count) {
        hg_buffer_format(out, " of at most %zu", field->max_count);
    } else if (field->max_count) {
        hg_buffer_format(out, " of %zu to %zu", field->min_count, field->max_count);
    } else if (field->min_count) {
        hg_buffer_format(out, " of at least %zu", field->min_count);
    }
}

static void describe_single(const hg_field *field, hg_buffer *out)
{
    static const char *const phrases[] = {[HG_FIELD_BOOL] = "true or false",
                                          [HG_FIELD_INT] = "a whole number",
                                          [HG_FIELD_FLOAT] = "a number",
                                          [HG_FIELD_TEXT] = "text in double quotes",
                                          [HG_FIELD_ID] = "an id",
                                          [HG_FIELD_KEYWORD] = "one of",
                                          [HG_FIELD_VEC2] = "[x, y], two numbers",
                                          [HG_FIELD_COLOUR] =
                                              "a colour, \"#rrggbb\" or \"#rrggbbaa\"",
                                          [HG_FIELD_ASSET] = "a path under assets/",
                                          [HG_FIELD_REFERENCE] = "the id of a row in",
                                          [HG_FIELD_OBJECT] = "an object",
                                          [HG_FIELD_EMBEDDED] = "an object"};
    hg_buffer_add(out, field->or_number ? "a number, or " : "");
    hg_buffer_add(out, phrases[field->type]);
    describe_range(hg_field_range(field), out);
    for (size_t i = 0; field->keywords && field->keywords[i]; i++) {
        hg_buffer_format(out, "%s \"%s\"", i ? "," : "", field->keywords[i]);
    }
    const char *separator = " ";
    hg_name name;
    for (const char *list = field->target; hg_next_word(&list, &name); separator = " or ") {
        hg_buffer_format(out, "%s%s", separator, name.text);
    }
    if (field->asset_kind) {
        hg_buffer_format(out, " (%s)", field->asset_kind);
    }
}

void hg_describe(const hg_field *field, hg_form form, hg_buffer *out)
{
    if (form == HG_FORM_SINGLE) {
        describe_single(field, out);
        return;
    }
    hg_buffer_add(out, form == HG_FORM_LIST ? "a list" : "an object");
    if (form == hg_field_form(field)) {
        describe_count(field, out);
    }
    hg_buffer_add(out, form == HG_FORM_LIST ? ", each item " : " keyed by id, each entry ");
    hg_describe(field, hg_field_form_inside(field, form), out);
}

void hg_report_mismatch(const hg_site *site, const hg_field *field, hg_form form, const char *found)
{
    hg_buffer expected = hg_site_buffer(site);
    hg_describe(field, form, &expected);
    hg_site_error(site, "expected %s, found %s", hg_buffer_text(&expected), found);
    hg_buffer_free(&expected);
}
