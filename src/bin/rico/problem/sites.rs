//! The online judges: how each compiles, and how its problems are named.

use crate::base::text::suggestion;

#[derive(Clone, Copy)]
pub enum Stack {
    Mebibytes(u64),
    Unlimited,
    /// Not published. A run gets as much as its memory limit.
    Unknown,
}

pub struct Site {
    /// For `--judge`.
    pub key: &'static str,
    pub name: &'static str,
    /// The minor version of its rustc.
    pub rust: u32,
    pub edition: &'static str,
    pub flags: &'static [&'static str],
    pub source_limit: usize,
    /// Whether that limit is in characters rather than bytes.
    pub counts_characters: bool,
    pub stack: Stack,
    hosts: &'static [&'static str],
    prefix: &'static str,
}

const RELEASE: &[&str] = &["-C", "opt-level=3"];

const BAEKJOON: Site = Site {
    key: "boj",
    name: "Baekjoon",
    rust: 73,
    edition: "2021",
    flags: &["-O"],
    source_limit: 512 << 10,
    counts_characters: false,
    stack: Stack::Unknown,
    hosts: &["acmicpc.net", "boj.kr"],
    prefix: "boj",
};

static SITES: [Site; 6] = [
    BAEKJOON,
    Site {
        key: "codeforces",
        name: "Codeforces",
        rust: 89,
        flags: &["-O", "--cfg", "ONLINE_JUDGE"],
        source_limit: 64 << 10,
        stack: Stack::Mebibytes(256),
        hosts: &["codeforces.com"],
        prefix: "cf",
        ..BAEKJOON
    },
    Site {
        key: "atcoder",
        name: "AtCoder",
        rust: 89,
        edition: "2024",
        flags: &["-C", "opt-level=3", "--cfg", "atcoder"],
        stack: Stack::Mebibytes(1024),
        hosts: &["atcoder.jp"],
        prefix: "atcoder_",
        ..BAEKJOON
    },
    Site {
        key: "kattis",
        name: "Kattis",
        rust: 85,
        flags: &["-C", "opt-level=3", "-C", "target-cpu=native"],
        source_limit: 128 << 10,
        stack: Stack::Unlimited,
        hosts: &["kattis.com"],
        prefix: "kattis_",
        ..BAEKJOON
    },
    Site {
        key: "library-checker",
        name: "Library Checker",
        rust: 94,
        edition: "2024",
        flags: RELEASE,
        source_limit: 1 << 20,
        stack: Stack::Unlimited,
        hosts: &["yosupo.jp"],
        prefix: "yosupo_",
        ..BAEKJOON
    },
    Site {
        key: "dmoj",
        name: "DMOJ",
        rust: 83,
        flags: RELEASE,
        source_limit: 65_536,
        counts_characters: true,
        stack: Stack::Unlimited,
        hosts: &["dmoj.ca"],
        prefix: "dmoj_",
        ..BAEKJOON
    },
];

impl Site {
    pub fn named(key: &str) -> Result<&'static Site, String> {
        let keys: Vec<_> = SITES.iter().map(|site| site.key).collect();
        let unknown = || {
            format!("unknown judge `{key}` (known: {}){}", keys.join(", "), suggestion(key, &keys))
        };
        SITES.iter().find(|site| site.key.eq_ignore_ascii_case(key)).ok_or_else(unknown)
    }

    /// By the URL, else by the id's prefix, else Baekjoon.
    pub fn of(url: Option<&str>, id: &str) -> &'static Site {
        let by_url = url.and_then(|url| Site::hosting(&split_url(url).0));
        by_url
            .or_else(|| SITES.iter().find(|site| site.number_in(id).is_some()))
            .unwrap_or(&SITES[0])
    }

    fn hosting(host: &str) -> Option<&'static Site> {
        SITES.iter().find(|site| site.hosts.iter().any(|domain| is_under(host, domain)))
    }

    /// What follows this site's prefix in an id.
    fn number_in<'i>(&self, id: &'i str) -> Option<&'i str> {
        id.strip_prefix(self.prefix).filter(|rest| {
            self.prefix.ends_with('_') || rest.starts_with(|first: char| first.is_ascii_digit())
        })
    }
}

fn is_under(host: &str, domain: &str) -> bool {
    host.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The host, in lower case, and the segments of the path.
fn split_url(url: &str) -> (String, Vec<&str>) {
    let address = url.split_once("://").map_or(url, |(_, rest)| rest);
    let mut parts = address
        .split(['?', '#'])
        .next()
        .unwrap_or_default()
        .split('/')
        .filter(|part| !part.is_empty());
    (parts.next().unwrap_or_default().to_ascii_lowercase(), parts.collect())
}

/// The id for a problem's page, if it is one on a known site.
pub fn id_of(url: &str) -> Option<String> {
    let (host, path) = split_url(url);
    let site = Site::hosting(&host);
    let number = match (site.map_or("", |site| site.key), &path[..]) {
        ("boj", ["problem" | "submit", number] | [number]) if is_number(number) => {
            number.to_string()
        }
        (
            "codeforces",
            [.., "contest" | "gym", contest, "problem", index]
            | ["problemset", "problem" | "gymProblem", contest, index],
        ) if is_number(contest) => {
            // A digit as the index would run into the contest's number.
            format!("{contest}{}{index}", if is_number(index) { "_" } else { "" })
        }
        ("atcoder", [.., "tasks", name])
        | ("kattis", [.., "problems", name])
        | ("library-checker" | "dmoj", ["problem", name]) => name.to_string(),
        ("", [.., "lessons", number])
            if is_under(&host, "programmers.co.kr") && is_number(number) =>
        {
            number.to_string()
        }
        _ => return None,
    };
    let plain =
        number.to_ascii_lowercase().replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    Some(format!("{}{plain}", site.map_or("pg", |site| site.prefix)))
}

/// The page for an id, where the id alone tells it.
pub fn url_of(id: &str) -> Option<String> {
    if let Some(lesson) = id.strip_prefix("pg").filter(|rest| is_number(rest)) {
        return Some(format!("https://school.programmers.co.kr/learn/courses/30/lessons/{lesson}"));
    }
    let site = Site::of(None, id);
    let number = site.number_in(id)?;
    Some(match site.key {
        "boj" if is_number(number) => format!("https://acmicpc.net/problem/{number}"),
        "codeforces" => {
            let (contest, index) =
                number.split_at(number.find(|letter: char| letter.is_ascii_alphabetic())?);
            let kind = if contest.len() > 5 { "gym" } else { "contest" };
            format!(
                "https://codeforces.com/{kind}/{contest}/problem/{}",
                index.to_ascii_uppercase()
            )
        }
        "kattis" => format!("https://open.kattis.com/problems/{number}"),
        "library-checker" => format!("https://judge.yosupo.jp/problem/{number}"),
        "dmoj" => format!("https://dmoj.ca/problem/{number}"),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn urls_give_ids_and_judges() {
        for (url, id, judge) in [
            ("https://www.acmicpc.net/problem/1000?x=1", "boj1000", "boj"),
            ("boj.kr/1000", "boj1000", "boj"),
            ("https://codeforces.com/problemset/problem/1850/A", "cf1850a", "codeforces"),
            ("https://m1.codeforces.com/contest/1850/problem/B2/", "cf1850b2", "codeforces"),
            ("https://codeforces.com/gym/104114/problem/C", "cf104114c", "codeforces"),
            (
                "https://atcoder.jp/contests/abc300/tasks/abc300_a?lang=en",
                "atcoder_abc300_a",
                "atcoder",
            ),
            ("https://open.kattis.com/contests/x/problems/hello", "kattis_hello", "kattis"),
            (
                "https://judge.yosupo.jp/problem/many_aplusb",
                "yosupo_many_aplusb",
                "library-checker",
            ),
            ("https://dmoj.ca/problem/ccc15j1#comments", "dmoj_ccc15j1", "dmoj"),
            ("https://school.programmers.co.kr/learn/courses/30/lessons/169199", "pg169199", "boj"),
        ] {
            assert_eq!(id_of(url).as_deref(), Some(id));
            assert_eq!((Site::of(Some(url), "x").key, Site::of(None, id).key), (judge, judge));
            assert!(url_of(id).map_or(judge == "atcoder", |url| id_of(&url).as_deref() == Some(id)));
        }
        assert_eq!(id_of("https://notacmicpc.net/problem/1000"), None);
        assert_eq!(Site::of(None, "cfg_parser").key, "boj");
    }
}
