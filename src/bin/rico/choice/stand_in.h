// Stands in for testlib.h in a validator, which then writes an input where it would have read one.
// Each read asks the chooser, a library whose path is RICO_CHOOSER. Nothing is decided here.

#ifndef _TESTLIB_H_
#define _TESTLIB_H_

// A validator may lean on any header that testlib includes.
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <csignal>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#ifdef _WIN32
#define NOMINMAX
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace rico {

struct Place {
    int counter;
    int line;
    long long checks;
    const char* name;
};

template <typename Function>
Function* find(const char* name) {
#ifdef _WIN32
    static const HMODULE library = LoadLibraryW(L"" RICO_CHOOSER);
    void* found = library ? reinterpret_cast<void*>(GetProcAddress(library, name)) : nullptr;
#else
    static void* const library = dlopen(RICO_CHOOSER, RTLD_NOW);
    void* found = library ? dlsym(library, name) : nullptr;
#endif
    if (!found) {
        std::fputs("the chooser cannot be loaded\n", stderr);
        std::_Exit(4);
    }
    return reinterpret_cast<Function*>(found);
}

static const auto integer = find<long long(const Place*, long long, long long, bool)>("rico_integer");
static const auto real = find<double(const Place*, double, double, int)>("rico_real");
static const auto text = find<const char*(const Place*, const char*, bool, size_t*)>("rico_text");
static const auto matches = find<bool(const char*, const char*)>("rico_matches");
static const auto put = find<void(char)>("rico_put");
static const auto has_more = find<bool(const Place*, bool)>("rico_has_more");
static const auto letter = find<char(const Place*, bool)>("rico_letter");
static const auto unread = find<void()>("rico_unread");
static const auto refuse = find<void(const Place*, bool)>("rico_refuse");
static const auto finish = find<void()>("rico_finish");

static long long checks = 0;

inline void check(bool holds, int line) {
    const Place place = {0, line, checks++, ""};
    if (!holds) refuse(&place, true);
}

[[noreturn]] inline void quit(bool is_accepted, int line) {
    const Place place = {0, line, checks, ""};
    if (!is_accepted) refuse(&place, false);
    std::exit(0);
}

// A validator may go on checking after readEof, so the input is written only at its end.
static struct Lifetime {
    Lifetime() {
        std::signal(SIGABRT, [](int) { quit(false, INT_MAX); });
    }
    ~Lifetime() { finish(); }
} lifetime;

// A name or a pattern, however it is passed, with no copy made.
struct Text {
    const char* letters;
    Text(const char* letters) : letters(letters) {}
    Text(const std::string& string) : letters(string.c_str()) {}
};

}  // namespace rico

enum TResult { _ok, _wa, _pe, _fail };

class pattern {
public:
    pattern(const std::string& source) : source(source) {}
    bool matches(const std::string& text) const { return rico::matches(source.c_str(), text.c_str()); }
    std::string src() const { return source; }
    operator rico::Text() const { return source; }

private:
    std::string source;
};

struct InStream {
    using Text = rico::Text;
    bool strict = true;
    long long maxFileSize = 0, maxTokenLength = 0;

    InStream& at(int counter, int line) {
        place.counter = counter;
        place.line = line;
        return *this;
    }

    int readInt(int low = INT_MIN, int high = INT_MAX, Text name = "") {
        return static_cast<int>(rico::integer(named(name), low, high, false));
    }
    int readInteger(int low = INT_MIN, int high = INT_MAX, Text name = "") { return readInt(low, high, name); }
    long long readLong(long long low = LLONG_MIN, long long high = LLONG_MAX, Text name = "") {
        return rico::integer(named(name), low, high, false);
    }
    unsigned long long readUnsignedLong(unsigned long long low = 0, unsigned long long high = ULLONG_MAX,
                                        Text name = "") {
        const long long bits = rico::integer(named(name), static_cast<long long>(low), static_cast<long long>(high), true);
        return static_cast<unsigned long long>(bits);
    }
    unsigned long long readLong(unsigned long long low, unsigned long long high, Text name = "") {
        return readUnsignedLong(low, high, name);
    }
    double readStrictDouble(double low, double high, int fewest, int most, Text name = "") {
        return rico::real(named(name), low, high, std::max(fewest, std::min(most, 6)));
    }
    double readStrictReal(double low, double high, int fewest, int most, Text name = "") {
        return readStrictDouble(low, high, fewest, most, name);
    }
    double readDouble(double low = -1e9, double high = 1e9, Text name = "") {
        return readStrictDouble(low, high, 0, 2, name);
    }
    double readReal(double low = -1e9, double high = 1e9, Text name = "") { return readDouble(low, high, name); }

    std::string readToken(Text form = "[^]+", Text name = "") { return text(form, name, false); }
    std::string readWord(Text form = "[^]+", Text name = "") { return readToken(form, name); }
    std::string readLine(Text form = "[^]*", Text name = "") {
        const std::string line = text(form, name, true);
        readEoln();
        return line;
    }
    std::string readString(Text form = "[^]*", Text name = "") { return readLine(form, name); }

#define RICO_READ_MANY(many, one, Item, gap)                           \
    template <typename... Arguments>                                   \
    std::vector<Item> many(int count, const Arguments&... arguments) { \
        std::vector<Item> items;                                       \
        for (int at = 0; at < count; at++) {                           \
            if (at > 0 && gap) readSpace();                            \
            items.push_back(one(arguments...));                        \
        }                                                              \
        return items;                                                  \
    }
    RICO_READ_MANY(readInts, intItem, int, true)
    RICO_READ_MANY(readIntegers, intItem, int, true)
    RICO_READ_MANY(readLongs, longItem, long long, true)
    RICO_READ_MANY(readUnsignedLongs, readUnsignedLong, unsigned long long, true)
    RICO_READ_MANY(readDoubles, readDouble, double, true)
    RICO_READ_MANY(readReals, readDouble, double, true)
    RICO_READ_MANY(readStrictDoubles, readStrictDouble, double, true)
    RICO_READ_MANY(readStrictReals, readStrictDouble, double, true)
    RICO_READ_MANY(readTokens, readToken, std::string, true)
    RICO_READ_MANY(readWords, readToken, std::string, true)
    RICO_READ_MANY(readLines, readLine, std::string, false)
    RICO_READ_MANY(readStrings, readLine, std::string, false)
#undef RICO_READ_MANY

    char readChar(char expected) {
        rico::put(expected);
        return expected;
    }
    char readChar() { return rico::letter(named(""), true); }
    char nextChar() { return readChar(); }
    void skipChar() { readChar(); }
    char curChar() { return rico::letter(named(""), false); }
    void unreadChar(char) { rico::unread(); }
    char readSpace() { return readChar(' '); }
    void skipBlanks() { readSpace(); }
    void readEoln() { rico::put('\n'); }
    void nextLine() { readEoln(); }
    void readEof() {}
    bool eof() { return !rico::has_more(named(""), false); }
    bool seekEof() { return eof(); }
    bool eoln() {
        if (rico::has_more(named(""), true)) return false;
        readEoln();
        return true;
    }
    bool seekEoln() { return eoln(); }

    void setTestCase(int) {}
    // The macros below make these of inf.ensuref(...) and inf.quitf(...).
    void rico_check(bool holds, int line) { rico::check(holds, line); }
    [[noreturn]] void rico_quit(bool is_accepted, int line) { rico::quit(is_accepted, line); }

private:
    rico::Place place = {0, 0, 0, ""};

    const rico::Place* named(Text name) {
        place.name = name.letters;
        place.checks = rico::checks;
        return &place;
    }
    std::string text(Text form, Text name, bool is_line) {
        size_t length = 0;
        const char* start = rico::text(named(name), form.letters, is_line, &length);
        return std::string(start, length);
    }
    // The last argument is the index that a message would start from.
    int intItem(int low = INT_MIN, int high = INT_MAX, Text name = "", int = 1) { return readInt(low, high, name); }
    long long longItem(long long low = LLONG_MIN, long long high = LLONG_MAX, Text name = "", int = 1) {
        return readLong(low, high, name);
    }
};

static InStream rico_input;

inline void rico_check(bool holds, int line) { rico::check(holds, line); }
[[noreturn]] inline void rico_quit(bool is_accepted, int line) { rico::quit(is_accepted, line); }

// Each mention is a site of its own, even with two on a line.
#define inf (rico_input.at(__COUNTER__, __LINE__))
#define ensure(holds) rico_check(static_cast<bool>(holds), __LINE__)
#define ensuref(holds, ...) rico_check(static_cast<bool>(holds), __LINE__)
#define quit(result, ...) rico_quit((result) == _ok, __LINE__)
#define quitf(result, ...) rico_quit((result) == _ok, __LINE__)
#define quitif(is_so, result, ...) rico_check(!(is_so) || (result) == _ok, __LINE__)

inline void registerValidation(int = 0, char** = nullptr) {}
inline void setTestCase(int) {}
inline void unsetTestCase() {}
inline void addFeature(const std::string&) {}
inline void feature(const std::string&) {}

static const struct Validator {
    std::string testset() const { return "tests"; }
    std::string group() const { return ""; }
} validator = {};

inline std::string format(const char* form, ...) {
    char buffer[4096];
    va_list arguments;
    va_start(arguments, form);
    std::vsnprintf(buffer, sizeof buffer, form, arguments);
    va_end(arguments);
    return buffer;
}

template <typename Value>
std::string toString(const Value& value) {
    std::ostringstream text;
    text << value;
    return text.str();
}

template <typename Value>
std::string vtos(const Value& value) {
    return toString(value);
}

inline std::string trim(const std::string& text) {
    const size_t start = text.find_first_not_of(" \t\r\n");
    if (start == std::string::npos) return "";
    return text.substr(start, text.find_last_not_of(" \t\r\n") + 1 - start);
}

inline std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts(1);
    for (const char letter : text) {
        if (letter == separator) {
            parts.emplace_back();
        } else {
            parts.back() += letter;
        }
    }
    return parts;
}

inline std::vector<std::string> tokenize(const std::string& text, char separator) {
    std::vector<std::string> parts = split(text, separator);
    parts.erase(std::remove(parts.begin(), parts.end(), std::string()), parts.end());
    return parts;
}

#endif
