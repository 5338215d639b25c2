//! The online judges: how each compiles, and which one a problem is on.

use super::comparison::{Likeness, Spacing};
use super::crates;
use crate::base::text::suggestion;
use std::time::Duration;

/// The minor version of Rust.
pub const FIRST_WITH_2024: u32 = 85;
pub const PROGRAMMERS_HOST: &str = "programmers.co.kr";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stack {
    Mebibytes(u64),
    Unlimited,
    /// Not published. A run gets as much as its memory limit.
    Unknown,
}

/// How long a paste may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SourceLimit {
    Bytes(usize),
    Characters(usize),
    /// In bytes, by a report that is old or unconfirmed.
    Reported(usize),
    Unknown,
}

/// How a judge differs from a plain run on Linux.
#[derive(Debug, PartialEq)]
pub enum Quirk {
    /// Solvers report that a second space after a line is a presentation error.
    ForgivesOneSpace,
    /// Some of its inputs have CRLF, spaces at the ends of lines, or no last newline.
    UntidyInputs,
    Windows,
    NoThreads,
    /// Memory counts once it is reserved, and not only once it is touched.
    CountsReservedMemory,
}

#[derive(Debug, PartialEq)]
pub struct Site {
    /// For `--judge`.
    pub key: &'static str,
    pub name: &'static str,
    /// The minor version of its rustc, as last confirmed, if it ever was.
    rust: Option<u32>,
    /// The editions that it offers. The first is used for a package in any other.
    pub editions: &'static [&'static str],
    pub flags: &'static [&'static str],
    pub source_limit: SourceLimit,
    /// The crates that it has, as [`crates::list`] reads them.
    crates: &'static str,
    pub stack: Stack,
    /// The limits and the comparison of a problem that states none.
    pub time: Duration,
    pub memory_mb: u64,
    /// What it gives a Rust program beyond the limit that a problem states.
    pub extra_memory_mb: u64,
    pub likeness: Likeness,
    pub quirks: &'static [Quirk],
    hosts: &'static [&'static str],
    /// What the ids of its problems start with.
    pub prefix: &'static str,
}

const RELEASE: &[&str] = &["-C", "opt-level=3"];

const BAEKJOON: Site = Site {
    key: "boj",
    name: "Baekjoon",
    rust: Some(73),
    editions: &["2021"],
    flags: &["-O"],
    source_limit: SourceLimit::Bytes(512 << 10),
    crates: "",
    stack: Stack::Unknown,
    time: Duration::from_secs(2),
    memory_mb: 256,
    extra_memory_mb: 0,
    likeness: Likeness::of(Spacing::Lines),
    quirks: &[],
    hosts: &["acmicpc.net", "boj.kr", "icpc.me", "noj.am"],
    prefix: "boj",
};

/// What stands in for whatever is not known of a judge.
const UNCONFIRMED: Site = Site { rust: None, source_limit: SourceLimit::Unknown, ..BAEKJOON };

pub static SITES: [Site; 13] = [
    Site {
        editions: &["2021", "2024"],
        extra_memory_mb: 16,
        quirks: &[Quirk::ForgivesOneSpace, Quirk::UntidyInputs],
        ..BAEKJOON
    },
    Site {
        key: "codeforces",
        name: "Codeforces",
        rust: Some(89),
        flags: &["-O", "--cfg", "ONLINE_JUDGE"],
        source_limit: SourceLimit::Bytes(64 << 10),
        stack: Stack::Mebibytes(256),
        editions: &["2021", "2024"],
        hosts: &["codeforces.com", "codeforces.net", "codeforces.ml", "codeforc.es"],
        quirks: &[Quirk::Windows],
        prefix: "cf",
        ..BAEKJOON
    },
    Site {
        key: "atcoder",
        name: "AtCoder",
        rust: Some(89),
        editions: &["2024"],
        flags: &["-C", "opt-level=3", "--cfg", "atcoder"],
        stack: Stack::Mebibytes(1024),
        memory_mb: 1024,
        crates: crates::ATCODER,
        hosts: &["atcoder.jp"],
        prefix: "atcoder_",
        ..BAEKJOON
    },
    Site {
        key: "kattis",
        name: "Kattis",
        rust: Some(85),
        flags: &["-C", "opt-level=3", "-C", "target-cpu=native"],
        source_limit: SourceLimit::Bytes(128 << 10),
        stack: Stack::Unlimited,
        likeness: Likeness { ignores_case: true, ..Likeness::of(Spacing::Tokens) },
        hosts: &["kattis.com"],
        prefix: "kattis_",
        ..BAEKJOON
    },
    Site {
        key: "library-checker",
        name: "Library Checker",
        rust: Some(94),
        editions: &["2024"],
        flags: RELEASE,
        source_limit: SourceLimit::Bytes(1 << 20),
        stack: Stack::Unlimited,
        memory_mb: 1024,
        hosts: &["yosupo.jp"],
        prefix: "yosupo_",
        ..BAEKJOON
    },
    Site {
        key: "dmoj",
        name: "DMOJ",
        rust: Some(83),
        flags: RELEASE,
        source_limit: SourceLimit::Characters(65_536),
        crates: crates::DMOJ,
        stack: Stack::Unlimited,
        likeness: Likeness::of(Spacing::TokensByFilledLine),
        hosts: &["dmoj.ca"],
        quirks: &[Quirk::NoThreads, Quirk::CountsReservedMemory],
        prefix: "dmoj_",
        ..BAEKJOON
    },
    Site {
        key: "cses",
        name: "CSES",
        rust: Some(75),
        source_limit: SourceLimit::Reported(128_000),
        hosts: &["cses.fi"],
        prefix: "cses",
        ..UNCONFIRMED
    },
    Site {
        key: "qoj",
        name: "QOJ",
        rust: Some(84),
        hosts: &["qoj.ac", "contest.ucup.ac"],
        prefix: "qoj",
        ..UNCONFIRMED
    },
    Site {
        key: "luogu",
        name: "Luogu",
        rust: Some(88),
        editions: &["2024"],
        flags: &["-C", "opt-level=2"],
        hosts: &["luogu.com.cn"],
        prefix: "luogu_",
        ..UNCONFIRMED
    },
    Site {
        key: "yukicoder",
        name: "yukicoder",
        rust: Some(97),
        source_limit: SourceLimit::Bytes(128 << 10),
        editions: &["2024"],
        crates: crates::YUKICODER,
        hosts: &["yukicoder.me"],
        prefix: "yukicoder",
        ..UNCONFIRMED
    },
    Site {
        key: "aoj",
        name: "AOJ",
        rust: Some(79),
        editions: &["2018"],
        hosts: &["onlinejudge.u-aizu.ac.jp", "judge.u-aizu.ac.jp"],
        prefix: "aoj_",
        ..UNCONFIRMED
    },
    Site {
        key: "codechef",
        name: "CodeChef",
        rust: Some(85),
        editions: &["2024"],
        source_limit: SourceLimit::Reported(50_000),
        hosts: &["codechef.com"],
        prefix: "codechef_",
        ..UNCONFIRMED
    },
    Site {
        key: "jungol",
        name: "JUNGOL",
        hosts: &["jungol.co.kr"],
        prefix: "jungol",
        ..UNCONFIRMED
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

    /// The edition in which it compiles a paste from a package in the edition `own`.
    pub fn edition_for(&self, own: &str) -> &'static str {
        self.editions.iter().find(|&&edition| edition == own).unwrap_or(&self.editions[0])
    }

    /// The minor version of its rustc for a paste from a package in the edition `own`.
    pub fn rust_for(&self, own: &str) -> Option<u32> {
        if self.edition_for(own) == "2024" {
            self.rust.max(Some(FIRST_WITH_2024))
        } else {
            self.rust
        }
    }

    /// Whether the edition for `own` must be picked from others there.
    pub fn needs_a_pick(&self, own: &str) -> bool {
        self.editions.len() > 1 && self.rust_for(own) >= Some(FIRST_WITH_2024)
    }

    /// Whether its offer of the edition for `own` is only reported, since it takes a newer compiler.
    pub fn is_edition_unconfirmed(&self, own: &str) -> bool {
        self.rust_for(own) > self.rust
    }

    pub fn crates(&self) -> Vec<crates::Offer> {
        crates::list(self.crates)
    }

    pub fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(&quirk)
    }

    pub(super) fn hosting(host: &str) -> Option<&'static Site> {
        SITES.iter().find(|site| site.hosts.iter().any(|domain| is_under(host, domain)))
    }

    /// What follows this site's prefix in an id.
    pub fn number_in<'i>(&self, id: &'i str) -> Option<&'i str> {
        id.strip_prefix(self.prefix).filter(|rest| {
            self.prefix.ends_with('_') || rest.starts_with(|first: char| first.is_ascii_digit())
        })
    }
}

/// The host of an address on a judge that the tool knows nothing of.
pub fn unknown_host(url: &str) -> Option<String> {
    let (host, _) = split_url(url);
    let is_known = Site::hosting(&host).is_some() || is_under(&host, PROGRAMMERS_HOST);
    (!is_known).then_some(host)
}

pub(super) fn is_under(host: &str, domain: &str) -> bool {
    host.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The host, in lower case, and the segments of the path.
pub(super) fn split_url(url: &str) -> (String, Vec<&str>) {
    let address = url.split_once("://").map_or(url, |(_, rest)| rest);
    let mut parts = address
        .split(['?', '#'])
        .next()
        .unwrap_or_default()
        .split('/')
        .filter(|part| !part.is_empty());
    (parts.next().unwrap_or_default().to_ascii_lowercase(), parts.collect())
}
