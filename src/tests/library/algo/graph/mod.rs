mod connectivity;
mod flows;
mod paths;
