//! A solution whose header is read, and so whose judge is known.

use super::comparison::Comparison;
use super::helper::{Helper, Role};
use super::located::Located;
use super::settings::Header;
use super::sites::{self, Site, SITES};
use super::{address, header, pages};
use crate::base::{files, Diagnostic};
use crate::package::Package;
use std::sync::Arc;

pub struct Problem {
    pub located: Located,
    pub header: Header,
    pub site: &'static Site,
    /// Whether nothing names its judge.
    pub is_site_assumed: bool,
    /// What the header says and the tool does not follow.
    pub warnings: Vec<String>,
    /// Likewise, where a verdict may depend on it.
    pub doubts: Vec<String>,
}

impl Located {
    /// Reads the header. `site` overrides the judge that it implies.
    pub fn read(&self, site: Option<&'static Site>) -> Result<Problem, Diagnostic> {
        let (file, source) = (files::shown(&self.path), self.source()?);
        let header::Parsed { mut header, warnings, doubts } = header::parse(&file, &source)?;
        header.url = header.url.or_else(|| self.noted_url(&source));
        if let (None, Some(error)) = (header.compare, address::verifier_attribute(&source, "ERROR"))
        {
            let comparison = Comparison::parse(&format!("float {error}"))
                .map_err(|_| format!("{file}: `ERROR {error}` is no tolerance, as 1e-6 is"))?;
            header.compare = Some(comparison);
        }
        let settings = &self.package.settings;
        for (judge, place) in &settings.judges_named {
            Site::named(judge).map_err(|cause| format!("{place}: {cause}"))?;
        }
        let mut problem = self.with(header, site);
        problem.warnings.extend(settings.warnings.iter().cloned());
        problem.warnings.extend(warnings.iter().map(Diagnostic::to_string));
        problem.doubts.extend(doubts.iter().map(Diagnostic::to_string));
        problem.doubts.extend(self.dispute());
        if self.package.is_loose {
            let mut offers = problem.site.crates();
            offers.retain(|offer| offer.is_named_in(&source));
            let crates: Vec<_> = offers.iter().map(|offer| (offer.name, offer.entry())).collect();
            problem.located.package = Arc::new(self.package.equipped(&crates)?);
        }
        Ok(problem)
    }

    pub fn with(&self, mut header: Header, site: Option<&'static Site>) -> Problem {
        for (role, name) in Role::defaults(&self.id) {
            if header.program(role).is_none() && self.package.support(&name).is_ok() {
                header.programs.push(Helper::named(role, &name));
            }
        }
        let named = site.or(header.judge);
        let known = named.or_else(|| self.implied_site(header.url.as_deref()));
        let site = known.unwrap_or(&SITES[0]);
        let mut warnings = Vec::new();
        if let (None, Some(host)) = (named, header.url.as_deref().and_then(sites::unknown_host)) {
            warnings.push(format!(
                "{}: the judge at {host} is unknown, so {}'s settings are used; \
                 `- judge: {}` in the header says so, or names another",
                files::shown(&self.path),
                site.name,
                site.key
            ));
        }
        Problem {
            located: self.clone(),
            header,
            site,
            is_site_assumed: known.is_none(),
            warnings,
            doubts: Vec::new(),
        }
    }

    /// By the URL, else by its path, else the package's default.
    fn implied_site(&self, url: Option<&str>) -> Option<&'static Site> {
        let by_url = url.and_then(|url| Site::hosting(&sites::split_url(url).0));

        let default = || {
            let platform = || self.package.compete.as_ref()?.setting(&["new.platform"]).ok()?;
            Site::named(&self.package.settings.judge.clone().or_else(platform)?).ok()
        };
        by_url.or_else(|| self.naming().site).or_else(default)
    }
}

impl Problem {
    pub fn id(&self) -> &str {
        &self.located.id
    }

    pub fn package(&self) -> &Package {
        &self.located.package
    }

    /// The minor version of its judge's rustc, if that is known.
    pub fn rust(&self) -> Option<u32> {
        self.site.rust_for(&self.package().edition)
    }

    /// The crates that its judge has.
    pub fn provided(&self) -> Vec<String> {
        self.provided_on(self.site)
    }

    pub fn provided_on(&self, site: &Site) -> Vec<String> {
        let settings = &self.package().settings;
        let mut names: Vec<String> = site.crates().iter().map(|offer| offer.name.into()).collect();
        names.extend(settings.provided.get(site.key).into_iter().flatten().cloned());
        let plain = |name: &str| name.replace('-', "_");
        names.retain(|name| settings.inlined.iter().all(|own| plain(own) != plain(name)));
        names
    }

    /// What it is called on its judge, if that is sure.
    pub fn name_on_judge(&self) -> Option<String> {
        self.located.problem_on(self.site, self.header.url.as_deref())
    }

    /// Where its paste is handed in, if its address is known or follows from its name.
    pub fn submit_url(&self) -> Option<String> {
        let by_name = || {
            pages::url_of(self.id()).or_else(|| {
                let name = self.name_on_judge()?;
                let is_sure = self.located.naming().site.is_some() || sites::is_number(&name);
                pages::url_of(&format!("{}{name}", self.site.prefix)).filter(|_| is_sure)
            })
        };
        Some(pages::submit_url(&self.header.url.clone().or_else(by_name)?))
    }
}
