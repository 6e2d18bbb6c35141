# Machine-made translation of ../en/common.ftl.

close = 닫기
cancel = 취소
dismiss = 닫기
menu = 메뉴
notices = 알림
seconds = { $count }초
screen-home = 홈
screen-game = 대국
screen-library = 기보함
screen-settings = 설정
screen-online = 온라인
screen-me = 내 기록

game-four = 사목
game-five = 오목
game-about-four = 말을 떨어뜨려 네 개를 이어 보세요.
game-about-five = 나무 판 위에서 즐기는 오목과 렌주.
rules = 규칙
rules-four = 사목
rules-freestyle = 자유룰
rules-standard = 표준룰
rules-renju = 렌주
rules-about-freestyle = 다섯 개 이상 이으면 이겨요.
rules-about-standard = 딱 다섯 개를 이어야 이겨요. 장목은 승리가 아니에요.
rules-about-renju = 15×15 판에서 둬요. 흑에게 금수가 있어 더 공평해요.
size = { $width }×{ $height }
variant = { $rules } { $width }×{ $height }
color-disc-first = 빨강
color-disc-second = 노랑
color-stone-first = 흑
color-stone-second = 백

player-you = 나
player-computer = 컴퓨터
player-number = 플레이어 { $number }
player-at-level = { $name }({ $level }단계)
versus = { $one } 대 { $two }
level = 컴퓨터 난이도
level-number = { $level }단계

tagline = 한 줄로 이어 보세요. 둘이서, 컴퓨터와, 또는 온라인으로.
resume = 이어서 두기

settings-look = 화면
settings-play = 대국
settings-games = 내 기보
setting-theme = 테마
theme-system = 시스템
theme-light = 밝게
theme-dark = 어둡게
setting-text-size = 글자 크기
setting-language = 언어
language-system = 시스템과 같게
setting-contrast = 고대비
setting-sound = 소리
setting-haptics = 진동
setting-numbers = 판에 수순 표시
setting-threats = 위협 표시
setting-threats-about = 오목에서 4와 열린 3을 보여 줘요.
setting-think = 8단계의 생각 시간
backup-about = 백업은 기보함 전체를 파일 하나에 담아요. 복원하면 없는 기보만 추가하고, 나머지는 그대로 둬요.
back-up = 백업
restore = 복원
about = Inarow는 자유 소프트웨어예요. 광고가 없고, 직접 지정한 곳에만 연결해요.
version = 버전 { $version }.

keys-title = 단축키
keys-move = 판 위에서 이동
keys-play = 그 자리에 두기
keys-column = 해당 열에 넣기
keys-paste = 기보 붙여넣기
keys-review = 복기를 한 수씩 보기
keys-list = 이 목록
key-control = Ctrl
key-enter = Enter
