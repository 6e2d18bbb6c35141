// A small board that stands for each lesson.
import { diagram } from '../board/diagram';
import type { BoardView, LessonId } from '../generated/types';

const PICTURES: Record<LessonId, string> = {
  'four-directions': '...X ..Xo .Xox Xoox',
  'four-above': '.... .... ooo. xxo.',
  'four-open-ends': '..... ..... ..... ..oo. .xxx.',
  'four-forks': '.... ..x. .xo. xxx.',
  'four-stacks': '.... xxx. oxo. xoo.',
  'four-runs': '.... ..x. .xo. xoxo',
  'four-centre': '..... ..x.. ..x.. ..o.. .oxo.',
  'four-useless': '.... xxx. ooo. xox.',
  'four-zugzwang': 'oxo. xxx. oxo. xoox',
  'four-odd-even': 'o..o x..x o..o x..x',
  'four-follow-up': '..o. ..x. o.oo x.xx',
  'four-pairs': '.... .o.. .x.. xxo.',
  'five-fours': '..... ..o.. oxxxx .o... .....',
  'five-threes': '..... ...x. .ox.. .xo.. .....',
  'five-forks': '..... ...x. o..x. .xxx. ..o..',
  'five-material': '..... .x.x. ..... .xo.. ...o.',
  'five-runs': 'o...x .x..x ..x.x ...xo ....x',
  'five-ends': '..... ...o. .ooox ..x.. .....',
  'five-counters': '...x. ...x. oooxo ...x. .....',
  'five-quiet': '...x. ...x. xxx.. .o... ..o..',
  'five-chains': '.o... .x.x. .xx.. .x.o. o....',
  'five-patience': 'x...x .x.x. ..... .o.o. .....',
  'five-fouls': '..... ..x.. .x!x. ..x.. o...o',
  'five-openings': '..... ..ox. ..x.. ..... .....',
};

export function lessonPicture(id: LessonId): BoardView {
  return diagram(id.startsWith('four') ? 'four' : 'freestyle', PICTURES[id] ?? '');
}
