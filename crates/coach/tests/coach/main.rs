mod check;
mod fixtures;
mod practice;
mod reasons;
mod review;
mod sample;
mod schedule;
mod sets;
