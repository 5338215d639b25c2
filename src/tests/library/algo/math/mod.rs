mod big;
mod linear;
mod numbers;
