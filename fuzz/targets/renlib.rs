#![no_main]

const HEADER: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

libfuzzer_sys::fuzz_target!(|data: &[u8]| inarow_fuzz::check_file(HEADER, data));
