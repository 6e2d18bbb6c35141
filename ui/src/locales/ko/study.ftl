## The shelf

screen-studies = 연구
screen-study = 연구판
studies-reading = 연구를 읽는 중…
studies-empty-title = 아직 연구가 없어요
studies-empty-text = 연구에는 변화도와 주석을 남길 수 있어요. 새로 시작하거나 RenLib 라이브러리, SGF 파일, 기보 데이터베이스를 열어 보세요.
study-new = 새 연구
study-begin = 빈 판에서
study-untitled = 이름 없는 연구
study-this = 이 국면 연구하기
collections = 기보 모음
collections-about = 탐색기가 이 기보들을 검색해요. 내 전적에는 들어가지 않아요.
collection-partial = 파일의 일부만
collecting = { $title } 가져오는 중…
collecting-stop = 중지

## The board

study-tabs = 보기
study-tab-tree = 수순
study-tab-notes = 메모
study-tab-engine = 엔진
study-tab-explorer = 탐색기
study-how = 판에 두어 보세요. 돌아가서 다른 수를 두면 변화도가 돼요.
study-start = 시작 국면
study-at-end = 이 수순은 여기서 끝나요.
study-main-line = 주 수순
study-variation = 변화도
study-has-comment = 주석 있음
study-numbers = 수순 번호
study-undo = 실행 취소
study-redo = 다시 실행
study-done = 완료
study-comment = 주석
study-comment-empty = 이 국면에 주석 쓰기…
study-tool = 판을 누를 때의 동작
study-tool-move = 착수
study-tool-label = 라벨
study-tool-triangle = 세모
study-tool-square = 네모
study-tool-circle = 동그라미
study-tool-cross = 가위표
study-label-text = 라벨 글자
keys-variation = 연구에서 변화도 바꾸기

## Tools

study-tools = 도구
study-from-here = 이 국면에서
study-whole = 연구 전체
study-play-on = 컴퓨터와 두기
study-practise = 이 수순 연습하기
study-promote = 주 수순으로
study-cut = 여기부터 삭제
study-cut-text = { $count }수가 주석과 함께 삭제돼요.
study-cut-many = { $count }수 이상이 주석과 함께 삭제돼요.
study-cut-undo = 앱을 닫기 전까지는 되돌릴 수 있어요.
study-cut-done = { $count }수를 삭제했어요.
study-set-up = 국면 만들기
study-merge = 연구 합치기
study-turn = 회전
study-mirror = 좌우 반전
study-shift-left = 왼쪽으로
study-shift-right = 오른쪽으로
study-shift-up = 위로
study-shift-down = 아래로
merge-about = 그 연구의 변화와 주석을 이 연구에 더해요. 규칙과 시작 국면이 같아야 해요.
merge-none = 다른 { $variant } 연구가 없어요.

## Setting up

setup-title = 국면 만들기
setup-brush = 놓을 색
setup-turn = 둘 차례
setup-clear = 모두 지우기
setup-how = 누르면 놓이고, 다시 누르면 치워져요.
setup-how-new = 눌러서 놓거나 치워요. 이 국면으로 새 연구를 시작하고, 지금 연구는 남아요.
setup-over = 이 국면에서는 이미 대국이 끝났어요.
setup-other-turn = 이 개수라면 실전에서는 { $name } 차례가 아니에요. 그래도 연구할 수 있어요.
setup-uneven = { $one } { $first }개, { $two } { $second }개라서 실전에서는 나올 수 없어요. 그래도 연구할 수 있어요.

## The engine

engine-off = 끄기
engine-best = 최선의 수
engine-vcf = VCF
engine-vct = VCT
engine-about-four = 엔진이 모든 열을 평가해요.
engine-about-five = VCF는 4를 연달아 두어 이기는 수순이에요. VCT는 3과 다른 위협도 써요.
engine-thinking = 생각 중…
engine-seeking = { $name }의 { $kind } 찾는 중…
engine-found = { $name }에게 { $kind }가 있어요.
engine-none = { $name }의 { $kind }를 찾지 못했어요.
engine-gave-up = 시간이 다 됐어요. { $name }에게 { $kind }가 있을 수도 있어요.
engine-add = 이 수순을 연구에 더하기
study-line-added = 이 수순을 연구에 넣었어요.

## The explorer

explorer-no-games = 이 국면이 나온 기보가 없어요.
explorer-total = { $games }국: { $one } 승 { $first }, { $two } 승 { $second }, 무승부 { $draws }.
explorer-studies = 내 연구에서
explorer-elsewhere = 이 연구의 다른 곳
explorer-unsearched = 너무 크거나 손상되어 검색하지 못한 연구: { $count }개.
explorer-games = 기보
explorer-add = 이 기보의 수순을 연구에 더하기
explorer-search = 대국자 또는 대회
explorer-source = 검색 범위
explorer-everything = 전체

## Practising

drill-open = 연구에 있는 { $name }의 수를 찾아보세요.
drill-right = 맞아요. { $name }의 다음 수는요?
drill-wrong = 그 수는 연구에 없어요. 다시 해 보세요.
drill-done = 수순의 끝까지 왔어요. 틀린 횟수: { $misses }번.
drill-hints = 힌트: { $count }번.
drill-again = 다시

## In and out

study-format-json = 모든 것을 보존해요.
study-format-sgf = 대부분의 오목·렌주 프로그램용. 변화도, 주석, 표시를 보존해요.
study-format-lib = RenLib용(15×15). 담지 못한 것은 나중에 알려 줘요.
diagram-title = 인쇄용 참고도
diagram-from = { $number }수부터
diagram-unnumbered = 없음
diagram-restart = 1부터 세기
diagram-coordinates = 좌표
diagram-crop = 잘라내기
diagram-save = { $format } 저장

## Notices

news-study-opened = 연구를 열었어요: { $title }({ $size }수).
news-study-kept = 기보의 변화도와 주석은 연구에 저장했어요.
news-study-left-out = 연구 하나를 제외했어요: { $title } { $cause }
news-study-deleted = 삭제했어요: { $title }
news-merged = 합쳤어요. 새 수: { $added }.
merged-lost = 같은 자리에 이미 있어서 제외한 라벨과 표시: { $lost }.
news-collected = 기보 모음 { $title }에 { $games }국을 넣었어요.
collected-skipped = 읽지 못한 기보: { $skipped }국.
collected-partial = 파일의 나머지는 가져오지 않았어요.
study-show = 보기

## Errors

error-no-study = 판에 연구가 없어요.
error-study-not-found = 그것은 이제 기보함에 없어요.
error-at-start = 여기가 연구의 시작이에요.
error-no-edit = 취소할 변경이 없어요.
error-no-undone-edit = 다시 실행할 변경이 없어요.
error-cannot-turn = 이 판은 회전할 수 없어요.
error-nothing-to-practise = 연구에 이 다음 수가 없어요.
error-move-refused = { $cause }
error-too-many-nodes = 연구에는 최대 { $max }수까지 담을 수 있어요.
error-comment-too-long = 주석은 최대 { $max }바이트예요.
error-label-too-long = 라벨은 최대 { $max }자예요.
error-leaves-board = { $cell }에 있는 것이 판 밖으로 나가요.
error-other-start = 두 연구의 시작 국면이나 규칙이 달라요.
error-line-does-not-fit = 그 수순을 원래 자리에 되돌릴 수 없어요.
