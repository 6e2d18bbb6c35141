# Machine-made translation of ../en/coach.ftl.

screen-review = 복기
screen-practice = 배우기
screen-puzzle = 문제
back = 뒤로
review = 복기
review-progress = 복기 중… { $done } / { $total }
review-start = 시작
review-move = { $number }. { $name }: { $place }
review-waiting = 코치가 아직 대국을 살펴보고 있어요.
review-how = 한 수씩 넘겨 보거나, 판에 직접 다른 수를 놓아 보세요.
review-graph = 수마다 달라진 형세
review-at-start = 대국의 시작이에요.
review-at-end = 마지막 수예요.
review-no-key-move = 이 대국에는 흐름을 바꾼 수가 없어요.
review-cannot-retry = 다시 풀려면 악수나 실수로 이동하세요.
turning-point = 승부처
place-column = { $column }열
cell-proof = 이유를 보여 주는 자리
error-nothing-to-review = 이 대국에는 아직 둔 수가 없어요.
error-no-line = 이 수에는 보여 줄 수순이 없어요.
error-no-puzzle = 여기에는 풀 문제가 없어요.
error-puzzle-over = 이번 도전은 끝났어요. 재시작해서 다시 풀어 보세요.

review-previous = 이전
review-next = 다음
review-key-move = 승부처
review-retry = 다시 풀기
review-play-on = 이어 두기

verdict-opening = 오프닝
verdict-best = 최선
verdict-good = 좋음
verdict-inaccuracy = 완착
verdict-slip = 실수
verdict-subtle = 난해
verdict-mistake = 악수
verdict-already-lost = 늦음
verdict-about-already-lost = 코치도 이 대국을 살릴 수를 찾지 못했어요.
verdict-about-opening = Swap2 오프닝의 일부예요.
verdict-about-best = 코치도 더 좋은 수를 찾지 못했어요.
verdict-about-good = 탄탄한 수예요.
verdict-about-inaccuracy = 조금 손해인 것 같지만, 승부가 갈릴 정도는 아니에요.
verdict-about-subtle = 깊이 읽으면 더 좋은 수가 있지만, 이유가 간단하지 않아요. 자책하지 않아도 돼요.
standing-proven = 확정: { $standing }
standing-estimated = 추정: { $standing }
standing-win = { $name } { $moves }수 만에 승리 가능
standing-draw = 서로 최선으로 두면 무승부
standing-chance = { $name } 승률 { $chance }

reason-missed-win =
    { $moves ->
        [1] { $place }에 뒀다면 바로 { $mover }의 승리였어요.
       *[other] { $place }부터 몰아갔다면 { $moves }수 만에 { $mover }의 승리였어요.
    }
reason-unblocked-line = { $place }에 { $other }의 승리 자리가 있는데, 이 수로는 막지 못해요.
reason-under-winning-cell = { $place }에 있는 { $other }의 승리 칸 바로 아래에 말을 넣었어요.
reason-open-three =
    { $other }에게 { $place }에 둬서 { $along ->
        [bottom-row] 맨 아랫줄에
        [diagonal] 대각선으로
       *[row] 한 줄로
    } 양쪽이 열린 3을 만들 기회를 줘요.
reason-unblocked-three = { $other }의 열린 3을 그대로 뒀어요. { $place }에 놓이면 열린 4가 돼요.
reason-double-threat = { $other }에게 { $place }에 둬서 두 곳을 동시에 노릴 기회를 줘요. 막을 수 있는 건 한 곳뿐이에요.
reason-deciding-threat = { $place } { $row }행에 { $other }의 위협이 남아요. 판이 채워지면 여기서 승부가 갈려요.
reason-forcing-run =
    { $game ->
        [four] { $place }부터 { $other }의 수를 계속 막아야 하고, 끝내 막을 수 없게 돼요. { $moves }수 만에 승부가 나요.
       *[five] { $place }부터 4가 연달아 나와 { $moves }수 만에 { $other }의 승리로 끝나요.
    }
reason-threat-sequence = { $place }부터 위협이 계속 이어져 { $moves }수 만에 { $other }의 승리로 끝나요.
reason-forbidden-trap = { $other }에게 { $place }에서만 막히는 4를 만드는 수가 있는데, 그 자리는 { $mover }의 금수예요.
reason-forbidden-move = { $place } 자리는 { $mover }의 금수라서 두는 순간 져요.

line-show-refutation = 이유 보기
line-show-better = 더 좋은 수
line-refutation = 응징 수순
line-better = 더 좋은 수
line-own = 내가 놓아 본 수순
line-better-about = { $place }에 두는 게 더 좋았어요: { $standing }.
line-reply = 지금은 { $place }에 두는 게 최선이에요: { $standing }.
line-leave = 실전으로 돌아가기

me-finished = 마친 대국
me-streak = 현재 연승
me-best-streak = 최다 연승
me-puzzles = 푼 문제
me-won = 승
me-drawn = 무
me-lost = 패
me-no-results = 컴퓨터 대국이나 온라인 대국을 마치면 전적이 나와요.
me-mistakes = 자주 하는 실수
me-reviewed =
    { $count ->
        [0] 컴퓨터 대국이나 온라인 대국을 복기하면 알 수 있어요.
       *[other] 복기한 { $count }판 기준이에요.
    }
kind-missed-win = 이기는 수를 놓침
kind-unblocked-line = 완성 직전의 줄을 막지 않음
kind-under-winning-cell = 상대의 승리 칸 아래에 둠
kind-open-three = 열린 3 허용
kind-unblocked-three = 열린 3 방치
kind-double-threat = 이중 위협 허용
kind-deciding-threat = 종반 승부를 가르는 위협 허용
kind-forcing-run = 연속 강제수 허용
kind-threat-sequence = 연속 위협 허용
kind-forbidden-trap = 금수 유도에 걸림
kind-forbidden-move = 금수 자리에 둠

banner-mistakes-due = 복습할 실수가 { $count }개 있어요.
banner-review-loss = 지난 대국이 어디서 기울었는지 볼까요?
banner-untried-game =
    { $game ->
        [four] 사목은 아직 안 해 보셨네요.
       *[five] 오목은 아직 안 해 보셨네요.
    }
banner-first-puzzle = 문제를 풀면 이기는 수가 더 잘 보여요.
banner-go-mistakes-due = 연습하기
banner-go-review-loss = 복기하기
banner-go-next-level = 도전하기
banner-go-untried-game = 해 보기
banner-go-first-puzzle = 풀어 보기
