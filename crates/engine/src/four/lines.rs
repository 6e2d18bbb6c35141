//! Lines of four, found for the whole board at once. A window is any four cells in a line, and is
//! named by its start: the cell with the lowest bit.

use super::bits::Lanes;

/// The distance in bits between neighbours in a column.
pub(super) const UP: u32 = 1;

/// The distances in bits between neighbours in a row, a rising and a falling diagonal.
#[inline(always)]
pub(super) fn across<L: Lanes>() -> [u32; 3] {
    [L::STRIDE, L::STRIDE + 1, L::STRIDE - 1]
}

/// [`UP`], and then [`across`].
pub(super) fn steps<L: Lanes>() -> [u32; 4] {
    let [row, rising, falling] = across::<L>();
    [UP, row, rising, falling]
}

/// The starts of the windows that lie wholly in `cells`.
#[inline(always)]
pub(super) fn within<L: Lanes>(cells: L, step: u32) -> L {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

/// The starts of the windows that hold any of `cells`, among bits that start no window.
#[inline(always)]
pub(super) fn touching<L: Lanes>(cells: L, step: u32) -> L {
    let pairs = cells | cells >> step;
    pairs | pairs >> (2 * step)
}

/// Like [`touching`], for the windows that hold at least two of `cells`.
#[inline(always)]
pub(super) fn two_or_more<L: Lanes>(cells: L, step: u32) -> L {
    let (both, either) = (cells & cells >> step, cells | cells >> step);
    both | both >> (2 * step) | either & either >> (2 * step)
}

/// The cells of the windows at `starts`.
#[inline(always)]
pub(super) fn spread<L: Lanes>(starts: L, step: u32) -> L {
    let pairs = starts | starts << step;
    pairs | pairs << (2 * step)
}

/// The bits that would complete a line of `discs` in one direction, whether free or not.
#[inline(always)]
pub(super) fn completions_along<L: Lanes>(discs: L, step: u32) -> L {
    let (behind, ahead) = (discs << step, discs >> step);
    let two_behind = behind & discs << (2 * step);
    let two_ahead = ahead & discs >> (2 * step);
    two_behind & (ahead | discs << (3 * step)) | two_ahead & (behind | discs >> (3 * step))
}

/// The bits that would complete a line of `discs`, whether free or not.
#[inline(always)]
pub(super) fn completions<L: Lanes>(discs: L) -> L {
    let [row, rising, falling] = across::<L>();
    discs << 1 & discs << 2 & discs << 3
        | completions_along(discs, row)
        | completions_along(discs, rising)
        | completions_along(discs, falling)
}
