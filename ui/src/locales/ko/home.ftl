opponent-name-1 = 삐약
opponent-line-1 = 갓 태어나서 상대의 줄을 자주 놓쳐요.
opponent-name-2 = 깡총
opponent-line-2 = 깡충깡충 뛰다가 대각선을 놓치기도 해요.
opponent-name-3 = 개굴
opponent-line-3 = 이기는 수는 알아보지만 앞을 내다보지는 않아요.
opponent-name-4 = 곰곰
opponent-line-4 = 조금 앞을 내다보지만 아직 실수도 해요.
opponent-name-5 = 나비
opponent-line-5 = 몇 수 앞을 내다봐요.
opponent-name-6 = 여울
opponent-line-6 = 함정을 파고, 상대의 함정도 대부분 알아채요.
opponent-name-7 = 부엉
opponent-line-7 = 멀리 내다보고 실수가 드물어요.
opponent-name-8 = 미르
opponent-line-8 = 절대 봐주지 않아요. 행운을 빌어요!
opponent-at-level = { $name } ({ $level }단계)

ladder = 상대
ladder-play = { $opponent } 상대로 두기
ladder-go = 도전
ladder-next = 다음 상대: { $name }
ladder-top = { $name } 격파!
ladder-beaten = 이김
ladder-progress = 상대 { $total } 중 { $count } 격파
stars = 별 { $count }개
stars-about = 힌트나 무르기 같은 도움 없이 컴퓨터를 이기면 별을 받아요.

recent-games = 최근 대국
banner-next-level = 최근 두 판을 이겼어요. { $level }단계에 도전해 볼까요?

options = 옵션
starts-you = 내가 먼저
starts = { $name } 먼저
