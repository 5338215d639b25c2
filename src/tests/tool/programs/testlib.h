// As much of testlib's interface as the tests' validators use. It reads strictly, as testlib does.
#ifndef _TESTLIB_H_
#define _TESTLIB_H_
#include <cstdio>
#include <cstdlib>
#include <set>
#include <string>
#include <vector>

#define ensuref(holds, ...) ((holds) ? (void)0 : (std::fprintf(stderr, __VA_ARGS__), std::exit(3)))

struct InStream {
    void expect(int letter) { ensuref(std::getchar() == letter, "letter %d should be here", letter); }
    void readSpace() { expect(' '); }
    void readEoln() { expect('\n'); }
    void readEof() { expect(EOF); }

    // The pattern is not held against the token.
    std::string readToken(const char* = "", const char* = "") {
        std::string token;
        int letter;
        while ((letter = std::getchar()) > ' ') token += static_cast<char>(letter);
        std::ungetc(letter, stdin);
        ensuref(!token.empty(), "a token should be here");
        return token;
    }

    long long readLong(long long low, long long high, const char* name = "") {
        const std::string token = readToken();
        const long long value = std::atoll(token.c_str());
        ensuref(std::to_string(value) == token && low <= value && value <= high, "%s is out of bounds", name);
        return value;
    }

    int readInt(int low, int high, const char* name = "") { return static_cast<int>(readLong(low, high, name)); }

    std::vector<int> readInts(int count, int low, int high, const char* name = "") {
        std::vector<int> values;
        for (int at = 0; at < count; at++) {
            if (at > 0) readSpace();
            values.push_back(readInt(low, high, name));
        }
        return values;
    }
};

static InStream inf;

inline void registerValidation(int, char**) {}
#endif
