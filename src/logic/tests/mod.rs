mod checker;
mod steps;
