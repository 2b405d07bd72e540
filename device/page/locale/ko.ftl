# The page's own words. The script puts its values where %1 and %2 stand.

## Tabs and buttons

page_table = 테이블
page_log = 기록
page_camera = 카메라
page_settings = 설정
page_welcome = 게임 선택
page_offline = 장치와 연결이 끊겼습니다. 다시 연결하는 중…
page_undo = 실행 취소
page_more = 더 보기
page_more_answers = 다른 답변
page_close = 닫기
page_answer = 답변
page_answers = 답변
page_objections = 장치가 틀렸다면
page_corrections = 정정
page_questions = 장치에 묻기
page_repeat = 다시 듣기
page_status = 현재 상황 듣기
page_why = 이유 듣기
page_help = 도움말
page_roll_for_me = 대신 굴리기
page_resume = 이어서 하기
page_play = 플레이

## Filling in a form

page_send = 보내기
page_next = 다음
page_erase = 지우기
page_minus = 마이너스
page_range = %1부터 %2까지
page_blank = 입력할 칸
page_optional = 선택 사항
page_type_name = 이름을 입력하세요
page_number = 숫자…

## The map

page_newest = 최근 타일
page_tone_city = 도시
page_tone_greenery = 숲
page_tone_ocean = 물 타일
page_tone_special = 특수 타일
page_tone_water = 해양 칸
page_tone_reserved = 예약됨
page_owner_ai = 상대
page_owner_player = 나
page_owner_neutral = 중립

## Settings

page_game = 게임
page_game_settings = 새 게임 설정
page_rules_later = 난이도와 그 밖의 규칙은 새 게임을 누른 뒤에 고릅니다.
page_new_game = 새 게임
page_end_game = 끝내고 점수 계산
page_results = 지난 결과
page_shut_down = 전원 끄기
page_die = 주사위
page_real_die = 직접 굴리기
page_virtual_die = 장치가 굴리기
page_voice = 음성
page_language = 언어
page_speed = 속도
page_slower = 더 천천히
page_faster = 더 빠르게
page_volume = 음량
page_quieter = 더 작게
page_louder = 더 크게
page_wording = 안내
page_full = 자세히
page_brief = 짧게
page_pace = 진행
page_all_at_once = 한꺼번에
page_step_by_step = 하나씩
page_microphone = 마이크
page_wake = 듣는 중
page_sleep = 일시 중지
page_phone = 이 휴대전화
page_theme = 화면
page_theme_auto = 자동
page_theme_light = 밝게
page_theme_dark = 어둡게

## Describing the owner's box

page_file_off = 사용 안 함
page_file_describe = 직접 입력…
page_file_edit = 사용 중: 수정…
page_file_help = 평소 쓰는 말로 한 칸에 하나씩 적으세요. 빈 카드는 제외됩니다.
page_file_unreadable = 지금 사용 중인 파일을 여기에 표시할 수 없어 빈 양식으로 시작합니다.
page_file_save = 확인하고 저장
page_file_saved = 저장했습니다. 새 게임부터 적용됩니다.
page_row_name = 카드 이름
page_row_add = 카드 추가
page_row_remove = %1 카드 삭제

## The log and the camera

page_log_start = 시작
page_log_empty = 진행 중인 게임이 없습니다.
page_log_older = 이전 기록 보기
page_camera_picture = 주사위 인식 화면
page_camera_help = 주사위 인식기가 보는 화면입니다. 트레이 전체가 보이도록 위에서 비추세요.
page_camera_none = 화면이 없습니다. 카메라가 꺼져 있거나 연결되지 않았거나, 주사위를 쓰지 않는 게임입니다.

## Pairing

page_pair_title = 휴대전화 연결
page_pair_help = 장치가 말해 주는 연결 번호를 여기에 입력하세요. 터미널의 QR 코드를 스캔해도 됩니다.
page_pair_say = 연결 번호 듣기
page_pair_code = 연결 번호
page_pair_go = 연결

## Requests that were turned down

page_error_unreachable = 장치가 응답하지 않았습니다. 마지막 안내를 확인한 뒤 다시 누르세요.
page_error_busy = 장치가 처리 중입니다. 마지막 안내를 확인한 뒤 다시 누르세요.
page_error_stale = 이미 답한 질문이어서 아무것도 바뀌지 않았습니다.
page_error_oversized = 너무 깁니다.
page_error_failed = 장치가 처리하지 못했습니다.
page_error_not_paired = 이 휴대전화의 연결이 해제되었습니다.
page_error_wrong_token = 더 이상 쓸 수 없는 QR 코드입니다.
page_error_wrong_code = 연결 번호가 맞지 않습니다.
page_error_no_code = 먼저 새 연결 번호를 들으세요.
page_error_locked = 시도 횟수를 넘었습니다. %1분 기다리거나 장치를 다시 시작하세요.
