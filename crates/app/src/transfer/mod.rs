//! Games in and out. Dialogs and file access run on threads of their own, and end in a notice.

mod admit;
mod backup;
mod export;
mod import;
