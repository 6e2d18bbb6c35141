## four-directions

lesson-four-directions-title = 네 방향
lesson-four-directions-about = 이길 수 있으면 이기고, 위험하면 막아요.
lesson-four-directions-lines = 말 네 개를 한 줄로 이으면 이겨요. 세로, 가로, 두 대각선 모두 돼요.
lesson-four-directions-win = 빨강이 대각선으로 셋이에요. 마름모 칸에 넣으면 넷이 돼요. 이런 칸을 ‘위협’이라고 해요.
lesson-four-directions-block = 이번에는 노랑의 위협이에요. 빨강이 먼저 막지 않으면 노랑이 이겨요.
lesson-four-directions-gap = 말을 넣어 넷을 만들어요. 줄 가운데가 비어 있을 수도 있어요.
lesson-four-directions-slant = 대각선은 놓치기 쉬워요. 양쪽 대각선을 모두 살펴요.
lesson-four-directions-four = 넷을 이었어요! 둘 때마다 이기는 수부터 찾아요.
lesson-four-directions-danger = 노랑이 곧 이겨요. 어디일까요?
lesson-four-directions-blocked = 막았어요! 상대의 마지막 말이 뭘 노리는지 늘 살펴요.
lesson-four-directions-both = 양쪽 다 위협이 있고, 내 차례예요.
lesson-four-directions-no-need = 노랑을 막았지만 그럴 필요가 없어요. 먼저 이길 수 있어요!
lesson-four-directions-first = 먼저 이겼어요. 막기보다 이기기가 먼저예요.
lesson-four-directions-play = 이제 컴퓨터를 이겨 보세요. 두 색 모두 모든 방향을 살펴요.
lesson-four-directions-end = 차례마다 두 가지를 물어요. 이길 수 있나? 막아야 하나?

## four-above

lesson-four-above-title = 바로 위 칸
lesson-four-above-about = 상대에게 디딤돌을 놓아 주지 마세요.
lesson-four-above-waiting = 노랑에게 위협이 있지만 아직 닿지 않아요. 아래 칸이 비어 있거든요.
lesson-four-above-step = 빨강이 1에 두면 디딤돌이 돼요. 노랑이 그 위 2에 두고 이겨요.
lesson-four-above-own = 내 위협 아래도 피해요. 빨강이 동그라미에 두면 노랑이 위에서 막아 버려요.
lesson-four-above-spot = 노랑이 넷이 되는 빈칸을 모두 골라요. 공중에 뜬 칸도요.
lesson-four-above-spotted = 노랑의 위협들이에요. 바로 아래에는 두지 마세요.
lesson-four-above-avoid = 내 말 위에서 노랑이 이기게 되는 열을 모두 골라요.
lesson-four-above-avoided = 맞아요. 실전에서는 그곳만은 피해요.
lesson-four-above-last = 안전한 열은 하나뿐이에요.
lesson-four-above-safe = 넣기 전에 위를 봤군요. 이 습관이 많은 판을 살려요.
lesson-four-above-play = 위협 아래를 피하고, 노랑이 디딤돌을 놓게 하세요.
lesson-four-above-end = 말을 넣기 전에 바로 위 칸을 보세요.

## four-open-ends

lesson-four-open-ends-title = 양쪽이 열린 줄
lesson-four-open-ends-about = 초보라면 누구나 걸리는 함정이에요.
lesson-four-open-ends-three = 빨강 셋의 양쪽이 열려 있어요. 노랑은 한쪽만 막을 수 있어서 빨강이 이겨요.
lesson-four-open-ends-pair = 그러니 둘일 때 미리 막아요. 노랑은 바로 옆 초록 동그라미에 둬야 해요.
lesson-four-open-ends-make = 양쪽이 열린 셋을 만들어요.
lesson-four-open-ends-one-end = 위협이 하나뿐이라 노랑이 막아요. 양쪽이 열려야 해요.
lesson-four-open-ends-made = 끝은 둘인데 하나만 막을 수 있었죠.
lesson-four-open-ends-stop = 맨 아랫줄에 노랑 둘이 있고 양옆이 비어 있어요.
lesson-four-open-ends-too-far = 너무 멀어요. 노랑이 반대쪽에 열린 셋을 만들어요. 바로 옆에 두세요.
lesson-four-open-ends-stopped = 이제 노랑은 양쪽이 열린 셋을 만들 자리가 없어요.
lesson-four-open-ends-every = 오른쪽의 내 말이 노랑의 자리를 이미 좁혔어요. 어떤 수면 충분할까요?
lesson-four-open-ends-higher = 양 끝에 바로 둘 수 있다면 윗줄에서도 통해요.
lesson-four-open-ends-slant = 대각선에서도 통해요.
lesson-four-open-ends-play = 먼저 노랑의 위협을 막고, 양쪽이 열린 줄을 찾아요.
lesson-four-open-ends-end = 양옆이 빈 둘은 경고 신호예요. 바로 막으세요.

## four-forks

lesson-four-forks-title = 양수겸장
lesson-four-forks-about = 말 하나로 위협 둘.
lesson-four-forks-cross = 이 두 줄에 빨강이 둘씩 있어요. 두 줄은 동그라미에서 만나요.
lesson-four-forks-two = 거기 두면 위협이 둘 생겨요. 이게 양수겸장이에요. 노랑은 하나만 막을 수 있어요.
lesson-four-forks-find = 서로 만나는 내 줄 둘을 찾아 그 자리에 두세요.
lesson-four-forks-single = 위협이 하나뿐이라 노랑이 막아요. 한 수로 둘을 만드세요.
lesson-four-forks-forked = 양수겸장! 하나는 막혔지만 다른 하나로 이겼어요.
lesson-four-forks-choose = 위협을 만드는 수는 여럿이지만, 둘을 만드는 수는 하나예요.
lesson-four-forks-stop = 이번엔 노랑이 양수겸장을 노려요. 만나는 칸을 차지하거나 한 줄을 끊어요.
lesson-four-forks-stopped = 양수겸장을 없앴어요. 만들어지기 전에 막아야 해요.
lesson-four-forks-prepare = 아직 양수겸장은 없어요. 먼저 위협 하나를 만들면 생겨요.
lesson-four-forks-play = 이 판을 이겨 보세요. 내 줄이 만나는 칸을 찾아요.
lesson-four-forks-end = 위협 하나는 막히고, 둘이 한꺼번에면 이겨요.

## four-stacks

lesson-four-stacks-title = 겹친 위협
lesson-four-stacks-about = 위아래로 겹친 두 위협.
lesson-four-stacks-stack = 빨강의 위협 둘이 한 열에 위아래로 붙어 있어요.
lesson-four-stacks-lift = 노랑은 1에서 막아야 해요. 그 말이 디딤돌이 되어 빨강이 2에서 이겨요.
lesson-four-stacks-seven = 말 다섯 개로 ‘7’ 모양을 만들면 위협이 겹쳐요. 가로는 아래, 대각선은 위 동그라미예요.
lesson-four-stacks-under = 위협이 하나 있어요. 바로 아래에 하나 더 만들어요.
lesson-four-stacks-single = 노랑이 막고 나면 그 위엔 아무것도 없어요. 한 열에 위협이 둘 필요해요.
lesson-four-stacks-stacked = 노랑이 막은 말이 승리의 디딤돌이 됐어요.
lesson-four-stacks-both = 한 수로 겹친 위협 둘을 만들 수 있어요.
lesson-four-stacks-stop = 노랑이 한 수만 더 두면 위협이 겹쳐요. 그 칸을 찾아요.
lesson-four-stacks-stopped = 노랑의 두 줄에 모두 필요한 칸을 차지했어요.
lesson-four-stacks-prepare = 노랑이 한 번 막게 한 다음 위협을 겹쳐요.
lesson-four-stacks-play = 위쪽에 위협이 겹쳐 있어요. 그 열을 채워 올라가요.
lesson-four-stacks-end = 위협이 겹치면 기다릴 필요 없어요. 그 열을 채우면 돼요.

## four-runs

lesson-four-runs-title = 연속 강제수
lesson-four-runs-about = 상대의 수를 내가 정해요.
lesson-four-runs-force = 빨강 1이 위협이라 노랑은 2에 둘 수밖에 없어요. 상대의 수를 미리 아는 거죠.
lesson-four-runs-step = 노랑 2를 딛고 3으로 다시 위협해요. 노랑이 4에서 막으면 빨강이 5에서 이겨요.
lesson-four-runs-lift = 막은 말이 내 디딤돌이 되는 위협을 만들어요.
lesson-four-runs-order = 줄은 맞지만 칸이 틀렸어요. 노랑이 어디를 막을지 그려 보고 반대로 해 보세요.
lesson-four-runs-run = 노랑은 한 번도 고를 수 없었어요.
lesson-four-runs-picture = 먼저 머릿속으로 둬 보세요. 내 위협, 상대의 막기, 다음 위협.
lesson-four-runs-long = 긴 수순이에요. 매 수가 위협이어야 해요.
lesson-four-runs-play = 연속 강제수가 있어요. 끝까지 읽고 시작하세요.
lesson-four-runs-end = 강제된 응수는 내다보기 쉬워요. 디딤돌로 쓰세요.

## four-centre

lesson-four-centre-title = 중앙
lesson-four-centre-about = 가운데 열이 가장 좋은 이유.
lesson-four-centre-corner = 구석의 말이 들어갈 수 있는 줄은 셋뿐이에요.
lesson-four-centre-map = 숫자는 그 칸을 지나는 줄의 수예요. 가운데 두 칸은 13줄이에요!
lesson-four-centre-first = 완벽하게 두면 첫 수가 가운데면 이기고, 그 옆이면 비기고, 더 바깥이면 져요.
lesson-four-centre-count = 동그라미를 지나는 네 칸짜리 줄을 세어 보세요. 가로, 세로, 대각선.
lesson-four-centre-recount = 더 있어요. 맨 아랫줄만 해도 1, 2, 3, 4열에서 시작하는 줄이 있어요.
lesson-four-centre-seven = 가로 넷, 세로 하나, 대각선 둘. 모두 일곱이에요.
lesson-four-centre-busy = 아무 위협도 없어요. 가장 많은 줄이 지나는 칸을 차지해요.
lesson-four-centre-won = 맞아요. 여기서는 승리를 지키는 유일한 수이기도 해요.
lesson-four-centre-height = 높이도 중요해요. 가운데 행이 가장 좋아요.
lesson-four-centre-high = 가운데 열이지만 너무 높아서 10줄이에요. 11줄인 칸이 있어요.
lesson-four-centre-play = 가장 좋은 두 칸이 내 것이에요. 거기서 뻗는 줄로 이겨 보세요.
lesson-four-centre-end = 급한 일이 없으면 중앙 가까이에 두세요.

## four-useless

lesson-four-useless-title = 쓸모없는 위협
lesson-four-useless-about = 한 열에서는 아래 위협이 이겨요.
lesson-four-useless-above = 빨강의 위협이 노랑의 위협 바로 위에 있어요. 좋아 보여도 노랑이 먼저라 쓸모없어요.
lesson-four-useless-why = 빨강은 1에 둘 수 없어요. 노랑이 1에 두면 빨강은 2에서 막아야 하고, 노랑이 3에서 막아요.
lesson-four-useless-which = 내 위협이 둘이에요. 노랑의 위협 바로 위에 있는 것을 골라요.
lesson-four-useless-found = 맞아요. 상대 위협 위에 얹힌 위협은 믿으면 안 돼요.
lesson-four-useless-unmarked = 이번엔 표시가 없어요. 노랑의 위협을 찾고 바로 위를 보세요.
lesson-four-useless-undercut = 거꾸로 써먹어요. 노랑의 위협 바로 아래에 위협을 만들어요.
lesson-four-useless-undercut-done = 아래로 파고들었어요. 이제 노랑의 위협이 쓸모없어요.
lesson-four-useless-again = 노랑의 위협을 찾아 그 아래로 파고들어요.
lesson-four-useless-play = 노랑의 위협은 내 위협 위에 있으니 겁내지 마세요. 내 위협을 지키며 이겨요.
lesson-four-useless-end = 위협은 낮게 만드세요. 열은 아래부터 차니까요.

## four-zugzwang

lesson-four-zugzwang-title = 추크츠방
lesson-four-zugzwang-about = 안전한 수가 떨어지는 쪽이 져요.
lesson-four-zugzwang-stuck = 노랑 차례인데 두 수 모두 빨강 위협 아래예요. 둬야 해서 지는 것을 추크츠방이라고 해요.
lesson-four-zugzwang-count = 빨간 동그라미에 두는 쪽이 져요. 안전한 수를 세면 빨강, 노랑, 빨강. 그다음 노랑이 막혀요.
lesson-four-zugzwang-who = 빨강 차례이고, 동그라미에 두는 쪽이 져요. 안전한 수를 세어 보세요.
lesson-four-zugzwang-even = 안전한 수는 둘, 짝수예요. 마지막은 노랑이 쓰니 빨강이 막혀요.
lesson-four-zugzwang-odd = 안전한 수는 다섯, 홀수예요. 마지막은 빨강이 쓰니 노랑이 막혀요.
lesson-four-zugzwang-wait = 내 위협이 있는 열은 건드리지 마세요. 노랑의 줄을 살피며 안전한 수를 다 써요.
lesson-four-zugzwang-hasty = 그러면 노랑이 내 위협을 막아요. 기다렸다가 노랑이 거기 두게 하세요.
lesson-four-zugzwang-waited = 노랑의 안전한 수가 다 떨어졌어요.
lesson-four-zugzwang-play = 위협은 지키고, 막을 곳은 막고, 기다려요.
lesson-four-zugzwang-end = 종반에는 안전한 수를 세요. 마지막 수를 쓰는 쪽이 버티기에서 이겨요.

## four-odd-even

lesson-four-odd-even-title = 홀수와 짝수
lesson-four-odd-even-about = 내 행은 어디일까요?
lesson-four-odd-even-rows = 행은 아래부터 세요. 마지막 열이 찰 때 빨강은 1, 3, 5행을, 노랑은 2, 4, 6행을 가져가요.
lesson-four-odd-even-odd = 그래서 먼저 두는 빨강은 홀수 행 위협을 원해요. 이건 5행이에요. 판이 차면 빨강이 가져가요.
lesson-four-odd-even-even = 노랑은 짝수 행 위협을 원해요. 이건 4행이고 노랑이 가져가요.
lesson-four-odd-even-wasted = 여기 빨강의 위협은 노랑의 행인 4행에 있어요. 노랑이 막게 되어 비겨요.
lesson-four-odd-even-who = 빨강 차례예요. 각 위협이 몇 행인지 세어 보세요.
lesson-four-odd-even-both-even = 두 위협 모두 4행이에요. 짝수 행은 노랑 것이라 노랑이 이겨요.
lesson-four-odd-even-both-wrong = 빨강은 짝수, 노랑은 홀수 행이에요. 둘 다 막혀서 비겨요.
lesson-four-odd-even-both-right = 빨강은 홀수, 노랑은 짝수 행이에요. 이땐 빨강이 더 세요. 노랑의 수가 먼저 떨어져 빨강이 이겨요.
lesson-four-odd-even-build = 나중을 위한 위협을 만드는 수가 둘 있어요. 내 행에 생기는 쪽을 골라요.
lesson-four-odd-even-wrong-row = 그 위협은 짝수 행이에요. 빨강에게는 홀수 행이 필요해요.
lesson-four-odd-even-built = 홀수 행 위협이에요. 판이 찰 때까지 거기서 기다려요.
lesson-four-odd-even-play = 내 위협은 3행에 있어요. 그 열은 그대로 두고 끝까지 둬요.
lesson-four-odd-even-end = 빨강은 홀수 행, 노랑은 짝수 행. 다만 새 위협이 생기면 계산이 달라질 수 있어요.

## four-follow-up

lesson-four-follow-up-title = 따라 두기
lesson-four-follow-up-about = 나중에 두는 쪽의 간단한 작전.
lesson-four-follow-up-top = 이제 나는 노랑이에요. 빨강이 어디에 두든 바로 위에 둘 수 있어요. 이게 따라 두기예요.
lesson-four-follow-up-evens = 매번 그렇게 하면 짝수 행의 칸이 모두 내 것이 돼요. 여기서는 넷이 이어져요.
lesson-four-follow-up-odds = 홀수 행의 칸은 모두 빨강 것이 되니 먼저 확인해요. 여기서는 넷이 안 돼요.
lesson-four-follow-up-answer = 표시된 말이 빨강의 마지막 수예요. 따라 두세요.
lesson-four-follow-up-kept = 모든 열의 빈칸이 다시 짝수가 됐어요. 주도권은 계속 내 거예요.
lesson-four-follow-up-keep = 매 수 작전대로 두세요.
lesson-four-follow-up-play = 이길 때까지 따라 두세요.
lesson-four-follow-up-end = 노랑일 때는 짝수 행이 모두 내 것이라고 그려 보세요. 그걸로 이기면 따라 두기만 하면 돼요.

## four-pairs

lesson-four-pairs-title = 짝짓기
lesson-four-pairs-about = 위협이 되기 훨씬 전에 줄을 막아요.
lesson-four-pairs-side = 빨강의 줄에는 두 동그라미가 다 필요하고, 둘 다 지금 둘 수 있어요. 빨강이 하나를 두면 노랑이 다른 하나를 둬요.
lesson-four-pairs-stacked = 위아래 두 칸도 짝이에요. 빨강이 아래를 두면 노랑이 위를 둬요.
lesson-four-pairs-sooner = 막지 않아도 되는 줄도 있어요. 노랑이 이 열 2행에서 이기니까 빨강은 5행에 닿지 못해요.
lesson-four-pairs-marked = 빨강이 방금 이 줄의 짝 하나를 뒀어요. 나머지 하나만이 판을 살려요.
lesson-four-pairs-paired = 그 줄은 영영 죽었고, 무승부를 지켰어요.
lesson-four-pairs-partner = 빨강의 마지막 말은 어느 줄을 돕나요? 그 줄의 짝을 차지해요.
lesson-four-pairs-play = 컴퓨터는 실수하지 않아요. 판이 찰 때까지 짝짓기로 줄을 막아요.
lesson-four-pairs-end = 완벽한 상대와 비겼어요. 어느 짝이든 하나는 내 것이 될 수 있어요.

## five-fours

lesson-five-fours-title = 4
lesson-five-fours-about = 하나만 더 놓으면 오목.
lesson-five-fours-four = 돌 다섯을 이으면 이겨요. 흑에게 4가 있으니 백은 당장 마름모 자리를 막아야 해요.
lesson-five-fours-split = 사이가 빈 4도 있어요. 똑같이 위험하고 더 안 보여요.
lesson-five-fours-open = 이 4는 양쪽이 열려 있어요. 백은 한쪽만 막을 수 있으니 열린 4는 이겨요.
lesson-five-fours-finish = 내 4를 찾아 다섯으로 만들어요.
lesson-five-fours-five = 오목! 무엇보다 이기는 수부터 찾아요.
lesson-five-fours-block = 백에게 4가 있어요. 어디서 다섯이 될까요?
lesson-five-fours-blocked = 막았어요. 4에는 응수가 하나뿐이에요.
lesson-five-fours-both = 양쪽 다 4가 있고, 내 차례예요.
lesson-five-fours-no-need = 백을 막았지만 그럴 필요가 없어요. 대각선을 보세요. 먼저 이길 수 있어요!
lesson-five-fours-make = 열린 4를 만들고 마무리해요.
lesson-five-fours-closed = 그 4는 이기는 자리가 하나뿐이라 백이 막아요. 양쪽을 열어 두세요.
lesson-five-fours-opened = 끝은 둘인데 백은 하나만 막을 수 있었죠.
lesson-five-fours-play = 이제 컴퓨터를 이겨 보세요. 먼저 양쪽의 4를 찾아요.
lesson-five-fours-end = 4는 꼭 막아야 하고, 열린 4는 막을 수 없어요.

## five-threes

lesson-five-threes-title = 3
lesson-five-threes-about = 열린 4가 되기 전에 막아요.
lesson-five-threes-open = 이게 열린 3이에요. 하나만 더 놓으면 열린 4가 돼요. 백은 지금 초록 동그라미에 막아야 해요.
lesson-five-threes-split = 한 칸 띈 3도 열린 3이에요. 막는 곳은 가운데와 양 끝, 세 군데예요.
lesson-five-threes-closed = 이 3은 한쪽이 막혀 있어요. 열린 4가 될 수 없으니 아직 안 막아도 돼요.
lesson-five-threes-stop = 백에게 열린 3이 있어요. 막을 수 있는 자리를 모두 골라요.
lesson-five-threes-far = 한 칸 멀어요. 백이 반대쪽으로 열린 4를 만들어요.
lesson-five-threes-stopped = 막는 곳은 이게 전부예요. 어디를 막아도 열린 4는 없어요.
lesson-five-threes-gap = 이번 3은 사이가 비어 있어요.
lesson-five-threes-cramped = 오른쪽 내 돌이 백의 자리를 좁혀요. 그래서 막는 곳이 하나 더 있어요.
lesson-five-threes-which = 3이 둘 있지만 열린 것은 하나예요.
lesson-five-threes-shut = 그 3은 한쪽이 막혀서 4를 만들어도 막혀요.
lesson-five-threes-real = 열린 3만 열린 4로 자라요.
lesson-five-threes-play = 양쪽 다 열린 3이 있고 내 차례예요. 누가 더 빠를까요?
lesson-five-threes-end = 열린 3은 바로 막아요. 내가 4로 더 빠를 때만 빼고요.

## five-forks

lesson-five-forks-title = 4-3, 3-3, 4-4
lesson-five-forks-about = 돌 하나로 위협 둘.
lesson-five-forks-four-three = 흑이 돌 하나로 4와 열린 3을 만들었어요. 백이 4를 막는 사이 3으로 이겨요.
lesson-five-forks-three-three = 열린 3 둘을 한꺼번에 만들면 3-3이에요. 백은 하나만 막을 수 있어요.
lesson-five-forks-four-four = 4 둘을 한꺼번에 만드는 4-4가 가장 빨라요. 렌주에서 흑은 4-3만 쓸 수 있어요.
lesson-five-forks-cross = 내 닫힌 3이 다른 내 줄과 만나는 자리를 찾아요.
lesson-five-forks-only-four = 그냥 4예요. 백이 막으면 다음 위협이 없어요.
lesson-five-forks-forked = 성공! 백은 한 줄만 막을 수 있었어요.
lesson-five-forks-twos = 열린 2가 둘 있어요. 돌 하나로 둘 다 3으로 만들어요.
lesson-five-forks-only-three = 3 하나뿐이라 백이 막아요. 두 줄이 만나는 자리에 두세요.
lesson-five-forks-fours = 닫힌 3 둘이 같은 자리를 가리켜요.
lesson-five-forks-alone = 이번엔 힌트가 없어요. 어떤 수가 숨어 있을까요?
lesson-five-forks-play = 이 판을 이겨 보세요. 내 줄이 만나는 곳을 보세요.
lesson-five-forks-end = 위협 하나는 막혀요. 공격은 늘 둘을 한꺼번에 노리세요.

## five-material

lesson-five-material-title = 공격 재료
lesson-five-material-about = 위협의 재료를 모아요.
lesson-five-material-twos = 열린 2는 주변이 빈 돌 두 개예요. 떨어져 있어도 돼요. 모두 열린 3이 될 수 있어요.
lesson-five-material-closed = 닫힌 3은 주머니 속의 4예요. 어느 동그라미에 둬도 언제든 4가 돼요.
lesson-five-material-builder = 좋은 수는 2를 한꺼번에 여럿 만들어요. 이 돌은 둘을 만들고, 거기서 결정타가 자라요.
lesson-five-material-find = 닫힌 3이 둘 있어요. 4가 되는 자리를 모두 골라요.
lesson-five-material-found = 닫힌 3마다 4를 만드는 길이 둘이에요. 나중을 위해 아껴 두세요.
lesson-five-material-join = 백돌에 막히지 않고 내 돌 둘과 각각 이어지는 자리를 찾아요.
lesson-five-material-built = 새로 생긴 2는 모두 나중에 3이 될 수 있어요.
lesson-five-material-three = 내 돌 셋과 한꺼번에 이어지는 자리가 하나 있어요.
lesson-five-material-play = 2가 넉넉해요. 3으로 키우고 결정타로 이어 가요.
lesson-five-material-end = 먼저 쌓고, 그다음 공격해요. 2를 많이 만드는 수가 좋아요.

## five-runs

lesson-five-runs-title = 연속 4
lesson-five-runs-about = 상대에게 선택권을 주지 않고 이겨요.
lesson-five-runs-forced = 흑 1이 4라서 백은 2에 둬야 해요. 흑은 선수를 지키면서 돌이 하나 늘어요.
lesson-five-runs-next = 그 돌로 다음 4인 3을 만들어요. 그러면 5는 막을 수 없어요. 이런 수순을 VCF라고 해요.
lesson-five-runs-start = 매 수 4를 만들어야 해요. 다음 4로 이어지는 것부터 시작해요.
lesson-five-runs-other = 줄은 맞지만 자리가 틀렸어요. 내 돌이 필요한 곳에 백돌이 놓였어요.
lesson-five-runs-won = 4 다음에 또 4. 백은 한 번도 고를 수 없었어요.
lesson-five-runs-picture = 먼저 머릿속으로 둬 보세요. 백이 막는 돌도 함께 그려요.
lesson-five-runs-long = 긴 수순이에요. 4를 둘 때마다 새 돌을 지나는 줄을 보세요.
lesson-five-runs-play = 백에게 열린 3이 있지만 4가 더 빨라요. 백에게 틈을 주지 말고 이겨요.
lesson-five-runs-end = 3을 막기 전에 연속 4가 있는지 찾아보세요.

## five-ends

lesson-five-ends-title = 어느 쪽을 막을까
lesson-five-ends-about = 막는 곳은 둘, 사는 곳은 하나.
lesson-five-ends-choice = 어느 동그라미든 백의 3은 막혀요. 하지만 반대쪽으로는 여전히 4가 될 수 있어요.
lesson-five-ends-wrong = 흑이 왼쪽을 막았어요. 백은 다른 백돌 쪽으로 뻗고, 1이 4-3이 돼요.
lesson-five-ends-right = 그러니 백돌이 모인 쪽을 막아요. 아무것도 없는 쪽으로 뻗게 두세요.
lesson-five-ends-friends = 백의 4가 다른 백돌과 만나는 쪽은 어디일까요?
lesson-five-ends-other-end = 3은 막았지만 반대쪽에 백의 4-3이 있어요.
lesson-five-ends-held = 3을 다른 백돌에서 끊어 냈어요.
lesson-five-ends-build = 가장 좋은 수비는 내 줄도 함께 키워요.
lesson-five-ends-built = 막으면서 열린 3을 만들었어요. 이제 백이 받아야 해요.
lesson-five-ends-deep = 이번에는 백의 4를 한 걸음 더 읽어 보세요.
lesson-five-ends-run = 3은 막았지만 반대쪽에서 백의 연속 4가 시작돼요.
lesson-five-ends-play = 내 공격이 시작되는 쪽을 막고 이겨 보세요.
lesson-five-ends-end = 먼저 사는 수비를 찾고, 그다음 내 줄을 키우는 쪽을 골라요.

## five-counters

lesson-five-counters-title = 반격
lesson-five-counters-about = 막는 수가 공격이 될 때.
lesson-five-counters-scary = 백이 방금 4-3을 만들었어요. 흑은 끝난 것 같죠.
lesson-five-counters-counter = 그런데 막은 돌이 흑의 4가 돼요! 백이 받는 사이 흑은 3을 막을 시간을 벌어요.
lesson-five-counters-calm = 백의 4-3이에요. 침착하게 4를 막고, 내 돌이 뭘 만드는지 보세요.
lesson-five-counters-survived = 반격의 4로 한 수를 벌어 4-3을 없앴어요.
lesson-five-counters-real = 4-3이 둘인데 하나는 가짜예요. 백이 막는 돌이 뭘 만드는지 확인해요.
lesson-five-counters-false = 그게 가짜예요. 막은 돌이 백의 4가 되어 선수를 빼앗겨요.
lesson-five-counters-true = 이번에는 막은 돌이 4가 아니라서 진짜 4-3이었어요.
lesson-five-counters-play = 백의 4는 실수였어요. 막고 선수를 잡아 이겨요.
lesson-five-counters-end = 4를 두기 전에 막는 돌을 그려 보세요. 그게 위협이 되나요?

## five-quiet

lesson-five-quiet-title = 조용한 위협
lesson-five-quiet-about = 3도 4도 없이 위협해요.
lesson-five-quiet-mise = 흐린 돌은 3도 4도 아니에요. 그래도 동그라미의 4-3을 노려요. 이런 수를 ‘미세’라고 해요.
lesson-five-quiet-fukumi = 이 흐린 돌은 연속 4를 노려요. 먼저 1, 그다음 2에서 4-3. 이런 수를 ‘후쿠미’라고 해요.
lesson-five-quiet-make = 동그라미에 두면 4가 돼요. 3도 함께 생기도록 조용한 돌을 하나 더해요.
lesson-five-quiet-early = 너무 일러요. 백이 막으면 4가 사라져요. 먼저 준비하세요.
lesson-five-quiet-made = 얌전해 보여도 이제 연속 4로 이기겠다는 위협이에요.
lesson-five-quiet-hidden = 닫힌 3을 새로 만들 수도 있어요. 4-3으로 이어지는 것을 찾아요.
lesson-five-quiet-answer = 백에게 열린 3은 없지만 4-3을 노리고 있어요. 찾아서 없애요.
lesson-five-quiet-slow = 내 3은 너무 느려요. 백이 4로 먼저 이겨요.
lesson-five-quiet-answered = 조용한 위협을 제때 알아챘어요.
lesson-five-quiet-deep = 이번엔 백이 연속 4를 노려요. 내가 한 수 쉬면 어떻게 될까요?
lesson-five-quiet-play = 백이 다 막을 수 없는 조용한 위협으로 시작해요.
lesson-five-quiet-end = 아무것도 아닌 듯한 수일수록 뭘 준비하는지 물어보세요.

## five-chains

lesson-five-chains-title = 연속 위협
lesson-five-chains-about = 3과 4를 올바른 순서로.
lesson-five-chains-threes = 열린 3도 응수를 강요해요. 흑이 1에 두면 백은 2 같은 곳에 막아야 해요.
lesson-five-chains-fork = 새 돌 덕분에 백이 어떻게 막아도 3에서 결정타가 나와요. 위협을 이어 이기는 것을 VCT라고 해요.
lesson-five-chains-start = 결정타를 준비하는 3을 만들어요. 어떻게 막혀도 통해야 해요.
lesson-five-chains-order = 그 3에는 백에게 좋은 수비 1이 있어요. 다른 3으로 시작해요.
lesson-five-chains-won = 위협, 위협, 결정타. 백은 한 번도 마음대로 못 뒀어요.
lesson-five-chains-fours = 4도 둘 수 있지만 순서가 중요해요. 결정타를 위해 아껴요.
lesson-five-chains-spent = 4가 너무 일렀어요. 백이 막으면 빠른 승리가 사라져요.
lesson-five-chains-classic = 고전적인 연습이에요. 위협 두 번, 그다음 결정타.
lesson-five-chains-play = 결정타가 보일 때까지 위협을 이어 가요.
lesson-five-chains-end = 먼저 결정타를 보고, 그 자리에 돌을 놓아 줄 위협을 찾아요.

## five-patience

lesson-five-patience-title = 참을성
lesson-five-patience-about = 가장 센 수는 위협이 아닐 수도 있어요.
lesson-five-patience-waste = 3을 두면 기분은 좋죠. 하지만 막히고 나면 2는 사라지고 백돌만 하나 늘어요.
lesson-five-patience-yobi = 이 돌은 아무것도 강요하지 않아요. 하지만 흑의 줄들을 이어 백이 다 지킬 수 없어요. 이런 수를 ‘요비’라고 해요.
lesson-five-patience-quiet = 아직 3을 두지 마세요. 결정타를 여럿 준비하는 조용한 수를 찾아요.
lesson-five-patience-hasty = 너무 서둘렀어요. 백이 3을 막고, 그 돌이 방해가 돼요.
lesson-five-patience-won = 조용한 한 수가 어떤 위협보다 빨랐어요.
lesson-five-patience-keep = 4를 둘 수도 있어요. 아껴 두고 먼저 돌을 하나 더해요.
lesson-five-patience-spent = 4는 한 번밖에 못 써요. 지금은 얻는 게 없으니 아껴요.
lesson-five-patience-play = 서두르지 마세요. 먼저 쌓고, 끝이 보이면 공격해요.
lesson-five-patience-end = 승리가 안 보이면 3과 4는 아끼고 모양을 쌓아요.

## five-fouls

lesson-five-fouls-title = 렌주의 금수
lesson-five-fouls-about = 흑이 둘 수 없는 자리.
lesson-five-fouls-bans = 렌주에서 흑은 3-3, 4-4, 장목을 만들 수 없어요. ×가 그 자리예요. 백은 금수가 없어요.
lesson-five-fouls-allowed = 3-3 같지만 하나는 백돌에 막혀 있어요. 열린 3만 세니까 흑은 여기 둘 수 있어요.
lesson-five-fouls-trap = 백은 금수를 이용할 수 있어요. 이 4를 막을 자리가 금수라서 백이 이겨요.
lesson-five-fouls-find = ×를 숨겼어요. 흑이 둘 수 없는 자리를 골라요.
lesson-five-fouls-four-three = 그건 4 하나와 3 하나예요. 4-3은 둘 수 있고, 흑이 이기는 방법이에요.
lesson-five-fouls-found = 3-3 하나와 4-4 하나예요.
lesson-five-fouls-set = 나는 백이에요. ×에서만 막을 수 있는 4를 만들어요.
lesson-five-fouls-filled = 금수 자리를 내가 메워서 흑이 막을 수 있어요. ×는 비워 두세요.
lesson-five-fouls-trapped = 흑은 알면서도 막을 수 없었어요.
lesson-five-fouls-force = 흑이 돌을 놓게 해서 새 금수 자리를 만들고, 그곳을 노려요.
lesson-five-fouls-defuse = 이번엔 흑이에요. 백이 ×를 노려요. 백의 줄을 막거나 금수를 풀어요.
lesson-five-fouls-defused = 함정을 없앴어요. ×를 지나는 백의 줄은 늘 조심하세요.
lesson-five-fouls-play = 나는 백이에요. 4로 금수 자리를 노려요.
lesson-five-fouls-end = 흑이면 4-3을, 백이면 ×를 노리세요.

## five-openings

lesson-five-openings-title = 공간과 포석
lesson-five-openings-about = 첫 수들에 규칙이 필요한 이유.
lesson-five-openings-room = 가운데 돌은 오목 줄 20개에, 구석 돌은 3개에 들어가요. 넓은 쪽으로 공격해요.
lesson-five-openings-edge = 가장자리는 공짜 수비수예요. 백이 그쪽으로만 뻗게 막아요.
lesson-five-openings-room-left = 그쪽은 가장자리가 이미 지키고 있었어요. 넓은 쪽에 백의 4-3이 있어요.
lesson-five-openings-walled = 백의 줄은 벽에 부딪히고, 넓은 곳은 내 차지예요.
lesson-five-openings-kagetsu = 먼저 두면 아주 유리해요. 이 포석은 화월이에요. 컴퓨터는 벌써 흑이 크게 앞선다고 봐요.
lesson-five-openings-hogetsu = 포월도 그만큼 강해요. 흑돌이 서로 돕고 사방이 넓어요.
lesson-five-openings-swap = 그래서 Swap2에서는 한 사람이 돌 셋을 놓고 상대가 색을 골라요. 렌주의 타라구치 룰에도 교환이 있어요. 이렇게 공평한 시작이 안전해요.
lesson-five-openings-take = 상대가 이렇게 놓았어요. 다음은 백 차례예요. 어느 색을 고를까요?
lesson-five-openings-scattered = 흑돌은 흩어져 있고 가장자리에 가까워요. 백은 중앙과 차례를 가졌으니 백을 골라요.
lesson-five-openings-together = 흑은 중앙에 열린 2가 있고 백돌은 멀리 있어요. 흑을 골라요.
lesson-five-openings-offer = 이번엔 내가 셋째 돌인 흑돌을 놓아요. 상대는 유리한 색을 고를 거예요.
lesson-five-openings-too-good = 그건 화월이에요. 상대가 기꺼이 흑을 고를 거예요.
lesson-five-openings-too-bad = 구석의 돌은 거의 힘이 없어요. 상대가 기꺼이 백을 고를 거예요.
lesson-five-openings-fair = 너무 가깝지도 멀지도 않아요. 컴퓨터는 거의 대등하다고 봐요.
lesson-five-openings-play = 화월로 시작했고 백이 멀리 벗어났어요. 배운 것을 모두 써 보세요.
lesson-five-openings-end = 돌은 모아서 넓은 쪽으로. 어느 색으로도 둘 만한 시작만 제시하세요.
