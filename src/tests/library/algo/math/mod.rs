mod big;
mod matrices;
mod numbers;
