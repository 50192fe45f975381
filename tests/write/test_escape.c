#include "support/testing.h"
#include "write/escape.h"

static void expect_escaped(void (*escape)(Buffer *, const char *), const char *text,
                           const char *expected) {
    Buffer out = {0};
    escape(&out, text);
    assert_string_equal(buffer_string(&out), expected);
    buffer_free(&out);
}

TEST(plain_text_cannot_act_on_a_terminal) {
    expect_escaped(escape_plain, "Rätsel \"数独\" a\\b 🙂", "Rätsel \"数独\" a\\b 🙂");
    expect_escaped(escape_plain, "a\x1b[2J\t\n\x7f", "a\\x1b[2J\\x09\\x0a\\x7f");
    expect_escaped(escape_plain, "\xc2\x9b \xe4 \xe2\x80\xa8", "\\xc2\\x9b \\xe4 \\xe2\\x80\\xa8");
}

TEST(json_is_valid_whatever_the_bytes) {
    expect_escaped(escape_json, "ä\"\\\n", "\"ä\\\"\\\\\\u000a\"");
    expect_escaped(escape_json, "\xff \xc0\xaf", "\"\\ufffd \\ufffd\\ufffd\"");
    expect_escaped(escape_json, "\xed\xa0\x80", "\"\\ufffd\\ufffd\\ufffd\"");
    expect_escaped(escape_json, "\xf0\x9f", "\"\\ufffd\\ufffd\"");
}

TEST(csv_fields_stay_one_field_and_no_formula) {
    expect_escaped(escape_csv, "a b.txt", "a b.txt");
    expect_escaped(escape_csv, "a,\"b\"\n", "\"a,\"\"b\"\"\\x0a\"");
    expect_escaped(escape_csv, "\t=a\r\nb", "\\x09=a\\x0d\\x0ab");
    expect_escaped(escape_csv, "a;=1", "\"a;=1\"");
    expect_escaped(escape_csv, "=1+1", "'=1+1");
    expect_escaped(escape_csv, " @A1,", "\"' @A1,\"");
    expect_escaped(escape_csv, "-a\x1b", "'-a\\x1b");
    expect_escaped(escape_csv, "#1", "\"#1\"");
}

TEST(a_buffer_formats_text_of_any_length) {
    Buffer out = {0};
    buffer_format(&out, "%1000s|", "a");
    assert_int_equal(strlen(buffer_string(&out)), 1001);
    assert_string_equal(buffer_string(&out) + 999, "a|");
    buffer_free(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_text_cannot_act_on_a_terminal),
        cmocka_unit_test(json_is_valid_whatever_the_bytes),
        cmocka_unit_test(csv_fields_stay_one_field_and_no_formula),
        cmocka_unit_test(a_buffer_formats_text_of_any_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
