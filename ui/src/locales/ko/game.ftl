# Machine-made translation of ../en/game.ftl.

new-game = 새 대국
opponent = 상대
opponent-computer = 컴퓨터
opponent-person = 둘이서
your-name = 내 이름
name-optional = 이름(선택)
who-starts = 먼저 둘 사람
board-width = 가로 칸
board-height = 세로 칸
board-size = 판 크기
opening = 오프닝
opening-free = 자유
opening-swap2 = Swap2
start = 시작
no-game-title = 한 판 둘까요?
no-game-text = 컴퓨터나 옆에 있는 사람과 대국을 시작해 보세요.

undo = 무르기
redo = 되살리기
hint = 힌트
restart = 재시작
save = 저장
load = 불러오기

analyse = 분석
rematch = 재대국
turn-yours = 내 차례예요
turn-of = { $name } 차례예요
turn-thinking = 생각 중…
result-win = { $name } 승리
result-you-win = 이겼어요!
result-draw = 비겼어요
ending-line-four = 사목 완성
ending-line = 오목 완성
ending-full-board = 판이 가득 찼어요
ending-forbidden-move = 흑이 금수를 뒀어요
ending-resignation = 기권으로 끝났어요
ending-time = 시간이 다 됐어요
ending-agreement = 서로 합의했어요
ending-abandonment = 상대가 나갔어요
overline-idle = 이 규칙에서는 장목으로 이길 수 없어요. 딱 다섯 개여야 해요.
must-pass = 빈자리가 모두 금수라서 흑은 패스해야 해요.
score-wins = { $count }승
score-draws = 지금까지 { $count }무
moves = 수순
moves-none-four = 첫 말을 넣을 열을 골라 주세요.
moves-none-five = 첫 돌을 놓을 교차점을 골라 주세요.
action-pass = 패스
action-take-first = 흑 선택
action-take-second = 백 선택
action-add-two = 두 수 더 놓기
swap2-place-three = Swap2: 흑, 백, 흑 순서로 놓으세요. 색은 상대가 고르니 균형을 맞춰 보세요. 다음 돌: { $color }.
swap2-choose-or-add = Swap2: 색을 고르거나, 두 수를 더 놓고 선택권을 넘기세요. 다음은 백 차례예요.
swap2-place-two = Swap2: 백, 흑 순서로 놓으세요. 그다음 상대가 색을 골라요. 다음 돌: { $color }.
swap2-choose = Swap2: 색을 고르세요. 다음은 백 차례예요.
save-title = 사본 저장
save-note = 대국이 이어져도 사본은 지금 모습 그대로 남아요.
game-title = 이름

value-win = { $moves }수 승리
value-draw = 무승부
value-ranked = { $chance }, { $rank }순위
value-loss = { $moves }수 패배
value-proven-win = { $moves }수 필승
analysis-waiting = 좋은 자리를 찾고 있어요…
analysis-show-line = 예상 수순 보기
threat-open-three = { $color }의 열린 3
threat-four = { $color }의 4

board-label = 게임판, { $width }열 { $height }행
cell-place = { $column }열 { $row }행
cell-empty = 빈자리
cell-last = 마지막 수
cell-winning = 승리한 줄
cell-forbidden =
    흑의 금수: { $foul ->
        [overline] 장목
        [double-four] 사사
       *[double-three] 삼삼
    }
spoken-disc = { $name }: { $column }열 { $row }행.
spoken-stone = { $name }: { $cell }.
spoken-action = { $name }: { $action }.
spoken-undone = { $count }수 물렀어요.
spoken-game =
    { $count ->
        [0] 새 대국이에요.
       *[other] { $count }수까지 둔 대국이 판에 있어요.
    }

how-to-play = 게임 방법
how-to-play-title = 게임 방법: { $rules }
lesson-drop = 번갈아 가며 원하는 열에 말을 넣어요. 말은 맨 아래 빈칸으로 떨어져요. 빨강이 먼저 시작해요.
lesson-four = 내 말 네 개를 가로, 세로, 대각선 중 한 줄로 이으면 이겨요. 판이 가득 차면 무승부예요.
lesson-block = 상대도 잘 살펴보세요. 여기서는 빨강이 세 개를 이었으니 노랑이 막아야 해요.
lesson-place = 번갈아 가며 빈 교차점에 돌을 놓아요. 놓은 돌은 움직이지 않아요. 흑이 먼저 둬요.
lesson-five = 내 돌 다섯 개를 가로, 세로, 대각선 중 한 줄로 빈틈없이 이으면 이겨요.
lesson-six-wins = 여섯 개 이상 이은 장목으로도 이겨요.
lesson-six-idle = 딱 다섯 개여야 해요. 여섯 개 이상(장목)도 둘 수는 있지만 승리는 아니에요.
lesson-swap2 = 더 공평하게 시작하려면 Swap2를 골라 보세요. 한 사람이 돌 세 개를 놓으면, 상대는 색을 고르거나 두 수를 더 놓고 선택권을 넘겨요.
lesson-renju = 흑이 먼저 두고, 딱 다섯 개를 이어야 이겨요. 백은 다섯 개 이상이면 이겨요. 흑의 금수 자리에는 × 표시가 있어요. 오목이 완성되는 자리는 금수가 아니에요.
lesson-double-three = 흑은 한 수로 열린 3을 두 개 만들 수 없어요(삼삼).
lesson-double-four = 한 수로 4를 두 개 만들어도 안 돼요(사사).
lesson-overline = 여섯 개 이상 이어도 안 돼요(장목).

result-replayed = 첫 번째 결과만 기록돼요.
result-star = 도움 없이 이겨서 별 하나!
result-no-star = 도움 없이 이기면 별을 받아요.
result-next = 다음: { $name }
result-why = 왜 졌을까요?
plays-you = 내 색: { $color }.
plays-other = { $name }: { $color }.
now-you = 이제 내 색: { $color }.
now-other = 이제 { $name }: { $color }.
sentence = { $words }.
sentences = { $one } { $two }
opening-choosing = { $name }: 색을 고르고 있어요.
opening-placing = { $name }: 첫 돌들을 놓고 있어요.
did-take-first = { $name }: 흑을 골랐어요
did-take-second = { $name }: 백을 골랐어요
did-add-two = { $name }: 두 수를 더 놓았어요
did-pass = { $name }: 한 수 쉬었어요
done-take-first = 흑을 골랐어요
done-take-second = 백을 골랐어요
done-add-two = 두 수를 더 놓았어요
done-pass = 한 수 쉬었어요
look-title = 지난 수 보기
look-at = { $count }수 중 { $number }수
look-end = 대국으로 돌아가기
tap-again = 한 번 더 누르면 { $cell }에 놓아요
tap-again-point = 한 번 더 누르면 { $cell } 선택
whole-board = 판 전체
threat-three = { $color }의 셋
