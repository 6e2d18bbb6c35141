remark-wins = 줄이 완성되어 { $mover }의 승리예요.
hint-wins = 여기 두면 이겨요.
remark-blocks-one = { $mover }의 수로 하나는 막았지만, { $place }에 { $other }의 승리가 남아요.
hint-blocks-one = 여기를 막아요. 다만 { $other }에게 이기는 길이 하나 더 있어요.
remark-cannot-block = { $place } 자리는 { $mover }의 금수라서 막을 수 없어요.
hint-cannot-block = { $place } 자리는 금수라서 { $other }의 승리를 막을 수 없어요.
remark-ignores = { $mover }의 수는 막지 않아서, { $place }에 두면 { $other }의 승리예요.
hint-ignores = 이제 { $other }의 승리를 막을 수 없어요.
remark-must-open = { $mover }에게 안전한 수가 없어서 { $other }의 승리 칸을 열 수밖에 없어요.
hint-must-open = 안전한 수가 없어요. 어느 열이든 { $other }에게 도움이 돼요.
remark-opens = { $mover }의 말이 { $other }의 승리 칸 바로 아래에 놓여요.
hint-opens = { $other }의 승리를 막을 길이 보이지 않아요.
remark-two-threats = { $mover }의 위협이 동시에 둘 생겨요. { $other }에게는 하나만 막을 틈이 있어요.
remark-two-threes = { $mover }의 위협이 동시에 둘 생겨요.
hint-two-threats = 여기 두면 두 곳을 동시에 노려요.
remark-blocks-and-threatens = 막는 수가 곧 { $mover }의 위협도 돼요.
hint-blocks-and-threatens = 여기서 { $other }의 줄을 막아요. 내 위협도 생겨요.
remark-blocks = { $mover }에게는 { $played }에서 막는 길뿐이에요.
hint-blocks =
    여기를 막아요. { $other }의 돌이 { $game ->
        [four] 셋
       *[five] 넷
    }이나 이어졌어요.
remark-starts-run = { $moves }수 만에 이기는 { $mover }의 연속 공격이 시작돼요.
hint-starts-run = 여기서부터 계속 위협하면 { $moves }수 만에 이겨요.
remark-threatens =
    { $mover }의 { $game ->
        [four] 셋이 이어져
       *[five] 4가 생겨
    } 다음에 { $place }에 두면 이겨요.
hint-threatens = 여기 두면 { $other }에게는 막는 길뿐이에요.
remark-blocks-three = { $played }에 놓인 { $mover }의 돌이 열린 3을 막아요.
hint-blocks-three = 여기를 막아요. { $other }에게 열린 3이 있어요.
remark-open-three = { $played }에서 { $mover }의 열린 3이 생겨요. 반드시 대응해야 해요.
hint-open-three = 여기서 열린 3을 만들어요. { $other }에게는 막는 길뿐이에요.
remark-prevents = { $place }부터 시작될 공격을 { $mover }의 수가 막아요.
hint-prevents = 여기를 지키지 않으면 { $place }부터 { $other }의 필승이에요.
remark-waiting-threat = { $spot }에 { $mover }의 위협이 생겨요. 그 아래는 { $other }에게 둘 수 없는 자리예요.
hint-waiting-threat = 기다리는 위협이 생겨요. 그 아래는 { $other }에게 둘 수 없는 자리예요.
remark-joins = { $played }에서 { $mover }의 두 줄이 함께 자라요.
hint-joins = 이 돌은 내 두 줄에 함께 보탬이 돼요.
remark-centre = 줄이 가장 많이 지나는 가운데 칸이 { $mover }의 차지가 돼요.
hint-centre = 가운데를 차지해요. 줄이 가장 많이 지나요.
remark-quiet = { $played }에 놓는 { $mover }의 조용한 수예요.
remark-takes-cell = { $mover }이 중요한 칸을 차지해요: { $spot }.
remark-on-top = { $mover }이 바로 위에 응수해요.
hint-quiet = 이 조용한 수가 코치가 찾은 최선이에요.
remark-prepares = { $played }에 놓아 연속 공격으로 이기려는 { $mover }의 수예요.
hint-prepares = { $other }의 수비가 없으면 연속 공격으로 이겨요.
remark-hinders = { $played }에 놓아 { $other }의 줄을 가로막는 { $mover }의 수예요.
hint-hinders = { $other }의 줄을 가로막는 수예요.
remark-builds = { $played }에서 아직 자랄 수 있는 { $mover }의 줄이 늘어나요.
hint-builds = 아직 자랄 수 있는 내 줄에 보탬이 돼요.
remark-keeps-win = { $mover }: { $played }. { $moves }수 만에 이길 수 있어요.
hint-keeps-win = 승리를 지키는 수예요. 최선을 다하면 { $moves }수 만에 이겨요.
remark-holds-out = { $mover }: { $played }에 두어 버텨요.
hint-holds-out = { $other }에게 필승 수순이 있어요. 이 수가 가장 잘 버텨요.
remark-opening = { verdict-about-opening }
hint-opening =
    { $aim ->
        [color] 이 색이 다른 색보다 나쁘지 않아 보여요.
        [offer] 가장 강한 자리를 제시하세요. 상대는 가장 약한 자리를 남겨요.
        [pick] 후보 가운데 여기가 { $mover }에게 가장 약해 보여요.
       *[balance] 상대가 아직 색을 고를 수 있으니 균형을 맞추세요.
    }

teaching = 실수하면 코치가 멈춰 주기
teaching-about = 도움을 받은 판에서는 별을 받지 못해요.
pause-allowed = 잠깐! { $other }에게 이길 기회가 생겼어요.
pause-missed = 잠깐! 이길 기회를 놓쳤어요.
pause-look = 어디인지 보이나요? 판에서 짚어 보세요.
pause-wrong = { $place } 말고요. 다시 살펴보세요.
pause-found = 맞아요, 잘 봤어요!
pause-shown = 바로 여기예요
pause-take-back = 무르기
pause-show = 보여 주기
pause-carry-on = 그대로 두기
