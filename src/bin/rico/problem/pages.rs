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
        | ("kattis", [.., "problems", name] | ["challenge", name])
        | ("library-checker" | "dmoj" | "luogu", ["problem", name])
        | ("codechef", [.., "problems" | "problems-old" | "submit", name]) => name.to_string(),
        ("cses", [_, "task" | "submit", number])
        | ("qoj", [.., "problem", number])
        | ("yukicoder", ["problems", "no", number, ..])
        | ("jungol", ["problem", number])
            if is_number(number) =>
        {
            number.to_string()
        }
        ("qoj" | "cses", ["contest", contest, "problem", index] | [contest, "task", index])
            if is_number(contest) =>
        {
            format!("{contest}_{index}")
        }
        ("aoj", _) => name_on_aoj(url, &path)?,
        _ => return None,
    };
    let plain =
        name.to_ascii_lowercase().replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    Some(format!("{}{plain}", site.prefix))
}

/// Two of its forms keep the name in the fragment or the query.
fn name_on_aoj(url: &str, path: &[&str]) -> Option<String> {
    let name = match path {
        ["problems", name] | ["challenges", _, _, .., name] | ["courses", _, _, _, _, name] => {
            name.to_string()
        }
        ["services", "room.html"] => {
            let (contest, index) = url.split_once('#')?.1.split_once("/problems/")?;
            format!("{contest}_{}", index.split(['/', '?']).next()?)
        }
        [.., "description.jsp"] => {
            url.split(['?', '&', '#']).find_map(|pair| pair.strip_prefix("id="))?.into()
        }
        _ => return None,
    };
    (!name.is_empty()).then_some(name)
}

/// Where a solution is handed in: the judge's form if that is known, or else the problem's own page.
pub fn submit_url(url: &str) -> String {
    let (host, path) = split_url(url);
    let page = match (Site::hosting(&host).map(|site| site.key), &path[..]) {
        (Some("boj"), ["problem", number] | [number]) => {
            return format!("https://acmicpc.net/submit/{number}")
        }
        (Some("atcoder"), ["contests", contest, "tasks", task]) => {
            format!("contests/{contest}/submit?taskScreenName={task}")
        }
        (Some("codeforces"), [kind @ ("contest" | "gym"), contest, "problem", index]) => {
            format!("{kind}/{contest}/submit/{index}")
        }
        (Some("codeforces"), ["problemset", "problem", contest, index]) => {
            format!("contest/{contest}/submit/{index}")
        }
        (Some("cses"), ["problemset", "task", number]) => format!("problemset/submit/{number}/"),
        _ => return url.into(),
    };
    format!("https://{host}/{page}")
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
        "cses" if is_number(number) => format!("https://cses.fi/problemset/task/{number}"),
        "qoj" if is_number(number) => format!("https://qoj.ac/problem/{number}"),
        "yukicoder" if is_number(number) => format!("https://yukicoder.me/problems/no/{number}"),
        "jungol" if is_number(number) => format!("https://jungol.co.kr/problem/{number}"),
        "luogu" => format!("https://www.luogu.com.cn/problem/{}", number.to_uppercase()),
        "codechef" => format!("https://www.codechef.com/problems/{}", number.to_uppercase()),
        "aoj" => format!("https://onlinejudge.u-aizu.ac.jp/problems/{}", number.to_uppercase()),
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
            ("https://www.cses.fi/problemset/task/1094/", "cses1094", "cses"),
            ("https://qoj.ac/contest/2513/problem/14301", "qoj14301", "qoj"),
            ("https://contest.ucup.ac/contest/2513/problem/14301", "qoj14301", "qoj"),
            ("https://www.luogu.com.cn/problem/P1001", "luogu_p1001", "luogu"),
            ("https://yukicoder.me/problems/no/9000", "yukicoder9000", "yukicoder"),
            ("https://www.codechef.com/START1/problems/FLOW001", "codechef_flow001", "codechef"),
            ("https://jungol.co.kr/problem/1161?cursor=x", "jungol1161", "jungol"),
            ("onlinejudge.u-aizu.ac.jp/problems/ALDS1_15_B", "aoj_alds1_15_b", "aoj"),
            ("onlinejudge.u-aizu.ac.jp/challenges/sources/JOI/Prelim/0652", "aoj_0652", "aoj"),
            ("onlinejudge.u-aizu.ac.jp/courses/lesson/2/ITP1/1/ITP1_1_A", "aoj_itp1_1_a", "aoj"),
            ("onlinejudge.u-aizu.ac.jp/services/room.html#Day1/problems/C", "aoj_day1_c", "aoj"),
            ("judge.u-aizu.ac.jp/onlinejudge/description.jsp?lang=en&id=DSL_1", "aoj_dsl_1", "aoj"),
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
