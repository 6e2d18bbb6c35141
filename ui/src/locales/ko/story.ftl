story-steps = { $step } / { $steps }
story-next = 계속
story-back = 이전
story-again = 처음부터
story-title-decided = 승부가 갈린 곳
story-decided =
    { $standing ->
        [poor] 어렵던 { $mover }의 패배가 { $number }수에서 굳어졌어요.
       *[open] { $number }수가 { $mover }의 패착이에요.
    }
story-title-turned = 형세가 기운 곳
story-turned = { $number }수에서 형세가 { $mover }에게 불리해진 것 같아요.
story-title-lost-from-start = 어려운 출발
story-lost-from-start = 완벽하게 두면 여기서부터 { $other }의 승리이고, 한 번도 놓치지 않았어요. { $mover }에게는 살길이 없었으니 다음엔 먼저 둬 보세요.
story-title-no-error = 뚜렷한 실수 없음
story-no-error = { $mover }의 패착이라 할 만한 한 수는 찾지 못했어요.
story-title-overlooked = 놓친 수
story-overlooked = { $number }번째 수 때문에 { $other }이 쉬워졌어요.
story-title-attack = 공격
story-attack = { $number }수부터 { $other }의 위협이 { $threats }번 이어졌어요. { $mover }에게는 막는 길밖에 없었어요.
story-title-built = 이긴 줄
story-built =
    { $wait ->
        [1] { $number }수로 { $other }의 줄은 하나만 남았고, 다음 차례에 { $spot }에서 완성됐어요.
       *[other] { $number }수부터 { $other }의 줄은 { $spot } 하나만 남았어요. 기다렸다가 { $wait }차례 뒤에 완성했어요.
    }
story-title-two-threats = 막을 길 없음
story-two-threats = { $other }의 승리 자리가 { $place }, { $end } 두 곳이었어요. { $mover }에게는 한 곳만 막을 수 있었어요.
story-title-stacked = 막을 길 없음
story-stacked = { $mover }에게는 { $place }에서 막는 길뿐이었는데, 바로 위가 { $other }의 승리 칸이었어요.
story-title-forbidden-block = 막을 길 없음
story-forbidden-block = { $other }의 4를 막을 곳은 { $place }뿐이었는데, 그 자리는 { $mover }의 금수였어요.
story-title-not-blocked = 놓친 방어
story-not-blocked = { $other }의 승리 직전이었지만, { $mover }에게는 { $place }에서 막을 기회가 있었어요.
story-title-no-safe-move = 안전한 수가 없음
story-no-safe-move = { $mover }의 차례인데, 남은 어느 열에 둬도 { $other }의 승리 칸이 열렸어요.
story-title-opened = 바로 위 칸
story-opened = 더 안전한 수가 있었는데 { $mover }의 말이 { $other }의 승리 칸({ $spot }) 바로 아래에 놓였어요.
story-title-ended = 끝난 모습
story-ended =
    { $ending ->
        [resignation] { $mover }의 기권이에요.
        [time] { $mover }의 시간이 다 됐어요.
        [forbidden-move] { $mover }의 금수예요.
       *[abandonment] { $mover } 쪽이 대국을 떠났어요.
    } { $standing ->
        [won] 판에는 { $mover }의 필승 수순이 있었어요!
        [drawn] 판은 아직 무승부였어요.
        [open] 판은 아직 해 볼 만해 보였어요.
        [poor] 판도 { $mover }에게 어려워 보였어요.
       *[lost] 더는 되돌릴 수 없었어요.
    }
story-title-last-chance = 마지막 기회
story-last-chance =
    { $number }수에서 { $place }에 뒀다면 { $standing ->
        [won] 최선으로 두면 { $mover }의 승리였어요.
        [drawn] { $mover }에게 무승부가 가능했어요.
        [poor] 어렵지만 { $mover }에게 싸울 길이 있었어요.
       *[open] 코치가 보기에 { $mover }에게도 기회가 있었어요.
    }
story-title-resistance = 최선의 버티기
story-resistance = 이미 진 대국이었어요. 그래도 { $number }수에서 { $place }에 뒀다면 { $moves }수 더 버티며 { $other }의 실수를 기다릴 수 있었어요.
story-title-fought-well = 잘 버텼어요
story-fought-well = 거의 최선에 가까운 { $mover }의 버티기였어요.
story-title-missed-win = 놓친 승리
story-missed-win =
    앞서 { $number }수에서 { $place }에 뒀다면 { $moves ->
        [1] 바로
       *[other] { $moves }수 만에
    } { $mover }의 승리였어요.
story-title-drifted = 어려워진 곳
story-drifted = { $mover }의 어려움은 { $number }수부터 시작된 것 같아요. 코치라면 { $place }에 둬요.
