// SHA-256 against the examples of FIPS 180, and its HMAC against RFC 4231.
#include "base/sha256.h"
#include "check.h"

static bytes_t text(const char *message)
{
    return (bytes_t){(const uint8_t *)message, strlen(message)};
}

static bytes_t repeated(uint8_t byte, size_t count)
{
    static uint8_t buffer[1000000];
    return (bytes_t){memset(buffer, byte, count), count};
}

static void check_digest(digest_t digest, const char *expected)
{
    char actual[DIGEST_TEXT_CAPACITY];
    digest_to_text(digest, actual);
    CHECK_TEXT(actual, expected);
}

static void test_sha256(void)
{
    check_digest(sha256(text("")),
                 "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855");
    check_digest(sha256(text("abc")),
                 "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    check_digest(sha256(text("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq")),
                 "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1");
    check_digest(sha256(repeated('a', 1000000)),
                 "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0");
}

static void test_hmac_with_short_and_long_keys(void)
{
    check_digest(hmac_sha256(repeated(0x0b, 20), text("Hi There")),
                 "b0344c61d8db38535ca8afceaf0bf12b881dc200c9833da726e9376c2e32cff7");
    check_digest(hmac_sha256(text("Jefe"), text("what do ya want for nothing?")),
                 "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843");
    check_digest(hmac_sha256(repeated(0xaa, 131),
                             text("Test Using Larger Than Block-Size Key - Hash Key First")),
                 "60e431591ee0b67f0d8a26aacbf5b77f8e0bc6213728c5140546040f0ee37f54");
}

int main(void)
{
    RUN(test_sha256);
    RUN(test_hmac_with_short_and_long_keys);
    return check_finish();
}
