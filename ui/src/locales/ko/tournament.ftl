# Machine-made translation of ../en/tournament.ftl.

## Setting up

tournament = 대회
tournament-organise = 대회 열기
tournament-open = 대회 만들기
tournament-system = 대진 방식
tournament-swiss = 스위스 방식
tournament-round-robin = 풀 리그
tournament-about-swiss = 점수가 같은 사람끼리 시간이 되는 만큼 대국해요. 최대 { $count }명.
tournament-about-round-robin = 모두와 한 번씩 대국해요. 최대 32명.

## How it stands

tournament-players = 참가자: { $count }명
tournament-round = { $round }라운드
tournament-round-over = { $round }라운드 종료
tournament-final = 최종 순위
tournament-closed = 대회가 닫혔어요
tournament-your-place = { $count }명 중 { $place }위예요.
tournament-won = 대회에서 우승했어요!
tournament-corrected = 주최자가 내 결과 하나를 고쳤어요. 내 점수: { $points }.
tournament-broken-off = 주최자가 내 대국을 끝냈어요. 이 대국의 점수: { $points }.
tournament-unfinished = 내 대국이 중단되어 성적에 들어가지 않아요.
tournament-in-play = 진행 중인 대국: { $count }판.
tournament-needs-two = 코드를 보여 주세요. 두 명이 들어오면 시작할 수 있어요.
tournament-rounds-advice = 이 인원이면 보통 { $rounds }라운드로 우승자가 나와요.
tournament-wait = 다음 라운드가 시작되면 여기에 판이 열려요.
tournament-bye-swiss = 이번 라운드는 쉬고 1점을 받아요.
tournament-bye-round-robin = 이번 라운드는 쉬어요.
tournament-not-playing = 다음 라운드에는 참가하지 않아요.
tournament-removed = 주최자가 나를 대회에서 뺐어요.

## The table and the boards. The first is in the action bar, which has room for about ten letters.

tournament-table = 순위표
tournament-to-table = 순위표 보기
tournament-place = 순위
tournament-entrant = 이름
tournament-points = 점수
tournament-out = 불참
tournament-away = 오프라인
tournament-released = 기기 바꾸는 중
tournament-ties-swiss = 승리는 1점, 무승부는 ½점이에요. 동점이면 BH(부흐홀츠: 상대들의 점수), SB(이긴 상대들의 점수, 무승부는 절반), 승수 순으로 정해요.
tournament-ties-round-robin = 승리는 1점, 무승부는 ½점이에요. 동점이면 SB(이긴 상대들의 점수, 무승부는 절반), 승수 순으로 정해요.
tournament-boards = 대국
tournament-byes = 쉬는 사람: { $names }

## The organiser

tournament-start = { $round }라운드 시작
tournament-enter = 나도 참가
tournament-finish = 대회 끝내기
tournament-finish-text = 더 이상 라운드가 없고 모두에게 최종 순위가 보여요. 결과는 그 뒤에도 고칠 수 있어요.
tournament-close = 대회 닫기
tournament-close-text = 모두에게서 대회가 사라져요. 순위표를 남기려면 먼저 내보내세요.
tournament-leave = 대회에서 나가기
tournament-leave-text = 지금까지의 결과는 순위표에 남아요.
tournament-set-result = 결과 입력
tournament-stopped = 중단됨
tournament-breaks-off = 아직 진행 중인 대국이에요. 결과를 입력하면 중단돼요.
tournament-neither = 둘 다 0점
tournament-release = 다른 기기로 옮기기
tournament-keep-device = 기기 옮기기 취소
tournament-release-about = 다음에 { $name } 이름으로 들어오는 사람이 점수와 대국을 이어받아요.
tournament-remove = 대회에서 빼기
tournament-remove-about = 지금까지의 결과는 순위표에 남아요. 진행 중인 대국은 끝나거나 결과를 입력할 때까지 계속돼요.
tournament-restore = 다시 참가시키기
tournament-projector = 프로젝터
tournament-projector-link = 다른 컴퓨터에서 띄우려면:
tournament-export = 순위표 내보내기

## What can go wrong

tournament-name-taken = 이미 있는 이름이에요. 다른 이름을 골라 주세요. 기기를 바꾼 본인이라면 주최자에게 옮겨 달라고 하세요.
online-error-no-tournament = 대회에 참가하고 있지 않아요.
online-error-not-organiser = 주최자만 할 수 있어요.
online-error-tournament-full = 대회 인원이 다 찼어요.
online-error-tournament-over = 대회가 끝났어요.
online-error-round-unfinished = 이번 라운드에 아직 결과가 없는 대국이 있어요.
online-error-cannot-pair = 지금 참가자로는 다음 라운드를 짤 수 없어요.
online-error-stale-order = 그사이 대회 상황이 바뀌었어요.
