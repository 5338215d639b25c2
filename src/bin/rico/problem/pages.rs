//! From a problem's page to its id, and back.

use super::sites::{is_number, is_under, split_url, Site, PROGRAMMERS_HOST};

/// The id for a problem's page, if it is one on a known site.
pub fn id_of(url: &str) -> Option<String> {
    let (host, path) = split_url(url);
    let Some(site) = Site::hosting(&host) else {
        return match path[..] {
            [.., "lessons", number] if is_under(&host, PROGRAMMERS_HOST) && is_number(number) => {
                Some(format!("pg{number}"))
            }
            _ => None,
        };
    };
    let name = match (site.key, &path[..]) {
        ("boj", ["problem", number] | ["submit", number] | ["submit", number, _] | [number])
            if is_number(number) =>
        {
            number.to_string()
        }
        // The page gives the problem's place in its contest, and not its own number.
        ("boj", ["contest", "problem", contest, place])
            if is_number(contest) && is_number(place) =>
        {
            format!("{contest}_{place}")
        }
        (
            "codeforces",
            [.., "contest" | "gym", contest, "problem", index]
            | ["problemset", "problem" | "gymProblem", contest, index]
            | ["problemsets", "acmsguru", "problem", contest, index],
        ) if is_number(contest) => {
            // A digit as the index would run into the contest's number.
            format!("{contest}{}{index}", if is_number(index) { "_" } else { "" })
        }
        ("atcoder", [.., "tasks", name])
        | ("kattis", [.., "problems", name])
        | ("library-checker" | "dmoj", ["problem", name]) => name.to_string(),
        _ => return None,
    };
    let plain =
        name.to_ascii_lowercase().replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    Some(format!("{}{plain}", site.prefix))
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
            ("icpc.me/1000", "boj1000", "boj"),
            ("http://noj.am/1000", "boj1000", "boj"),
            ("https://acmicpc.net/submit/1000/7654321", "boj1000", "boj"),
            ("https://codeforces.net/contest/4/problem/A", "cf4a", "codeforces"),
            ("codeforces.ml/contest/4/problem/A", "cf4a", "codeforces"),
            ("codeforc.es/problemset/problem/4/A", "cf4a", "codeforces"),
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
        assert_eq!(id_of("acmicpc.net/contest/problem/12/3").unwrap(), "boj12_3");
        assert_eq!(
            id_of("codeforces.com/problemsets/acmsguru/problem/99999/100").unwrap(),
            "cf99999_100"
        );
        assert_eq!(id_of("https://notacmicpc.net/problem/1000"), None);
        assert_eq!(Site::of(None, "cfg_parser").key, "boj");
    }
}
