language-name = 简体中文

key-space = 空格
key-up = 上
key-down = 下
key-left = 左
key-right = 右
key-arrows = 方向键
key-enter = 回车
key-esc = Esc
key-tab = Tab
key-backspace = 退格
key-delete = Delete
key-home = Home
key-end = End
key-pageup = 上翻页
key-pagedown = 下翻页
key-f1 = F1
bind-up = 向上
bind-down = 向下
bind-left = 向左
bind-right = 向右
bind-second_up = 玩家二向上
bind-second_down = 玩家二向下
bind-second_left = 玩家二向左
bind-second_right = 玩家二向右
bind-pause = 暂停
bind-step = 单步
bind-handover = 交给机器人
bind-faster = 加快
bind-slower = 减慢
bind-restart = 再来一局
bind-quit = 退出
second-players = 玩家二{ $action }
keys = 按键
keys-footer = 回车设置新按键   Esc 返回
press-a-key = 请按一个键
reset-keys = 恢复默认按键
key-taken = { $key } 已用于“{ $action }”
key-not-free = { $key } 不能绑定，请换一个键

on = 开
off = 关
none = 无
default = 默认
back = 返回
back-to-lobby = 返回大厅
quit = 退出
continue = 继续
restart = 重新开始
main-menu = 主菜单
main-footer = 方向键选择和调整   回车确定   ? 帮助
points = { $points } 分
watch-a-bot = 观看机器人
paused = 已暂停
please-note = 请注意
press-enter = 请按回车
enter-for-more = 按回车查看更多
your-name = 你的名字
prompt-footer = 回车确定   Esc 取消
prompt-accepts = 确定
prompt-cancels = 取消
not-for-guests = 访客不能使用这项功能。
thanks = 感谢游玩
round-not-kept = 访客的对局不会保留
round-saved = 本局已保存：下次选择“继续”即可

saved-rounds = 已存对局
saves-footer = 回车继续   退格删除   Esc 返回
discard-question = 永久删除这一局？
discard-no = 保留
discard-yes = 删除
at-move = 第 { $tick } 步
mode-against = { $mode }（对手：{ $opponents }）
mode-and-place = { $mode }，{ $place }
saved-when = 存于 { $when }：{ $rules }
resuming = 正在恢复对局：{ $percent }%
cannot-continue = 无法继续
save-is-kept = 存档仍然保留，但是{ $reason }

new-game = 自定义游戏
new-game-note = 任选规则
new-game-footer = 方向键选择和调整   回车开始   Esc 返回
start = 开始
mode = 模式
only-player = 玩家
player = 玩家 { $number }
numbered-name = { $number } 号{ $name }
name-and-state = { $name }：{ $state }
a-person = 真人
nobody = 无
the-rules = 自动
the-rules-help = 这条蛇由模式操控
player-help = 真人或机器人。两人共用一个键盘，各用一组按键
shared-seat-help = 这个座位没有客人时，由哪个机器人来玩
second-name = 对方的名字
second-name-title = 第二位玩家的名字
second-name-taken = 这是第一位玩家的名字
second-name-help = 按回车键给第二位玩家起名。每个名字各有战绩
level = 地图
level-help = 画好的场地：内置的，或来自你的地图文件夹
level-problems = { $others ->
        [0] { $first }
       *[other] { $first }。`ecsnake list` 会列出其余 { $others } 处
    }
board = 场地
board-help = 横向和纵向的格数。大场地会缩小显示
difficulty = 难度
difficulty-help = 蛇一开始的速度。除非选择匀速，得分越多蛇就越快
steady = { $difficulty }（匀速）
steady-help = 无论得多少分，蛇都保持一开始的速度
difficulty-easy = 简单
difficulty-normal = 普通
difficulty-hard = 困难
food = 食物
food-help = 场上同时有多少食物
no-food-help = 这套规则不放食物
modifiers = 附加规则
modifiers-on = 已开 { $count } 项
modifiers-help = 穿墙、障碍、迷雾等。按右键展开或收起
wrap = 穿墙
wrap-help = 从一边出去，从对面回来
switched-on = 已开启：{ $list }
more = 更多
more-hidden = 收起
more-shown = 展开
more-help = 供机器人作者使用：更多模式和规则、全部机器人、它们的选项，以及地址
add-address = 输入机器人地址
address-help = 把最后一个位置交给服务器上的机器人
bad-address = 地址应形如 http://127.0.0.1:8000
cannot-start = 无法开始
cannot-start-because = 无法开始：{ $reason }
needs-window = { $size } 的场地需要更大的窗口：{ $need }

settings = 设置
settings-footer = 方向键选择和调整   回车编辑   Esc 保存并返回
kept-in = 保存在 { $path }
name = 名字
name-help = 记在成绩上的名字
language = 语言
language-help = 界面所用的语言
language-system = 跟随系统
no-such-language = 没有 { $tag } 的翻译。可用的语言：{ $known }
theme = 主题
theme-meadow = 草地
theme-classic = 经典
theme-neon = 霓虹
theme-ember = 余烬
theme-paper = 纸张
theme-colorblind = 色盲友好
theme-meadow-help = 棋盘格场地，随闯关进程变换
theme-classic-help = 沿用终端自己的背景
theme-neon-help = 黑底亮色
theme-ember-help = 炭灰底暖色
theme-paper-help = 白底深色
theme-colorblind-help = 蓝橙配色，色盲玩家也能分辨
snake-look = 蛇身
snake-look-lively = 生动
snake-look-solid = 实心
snake-look-lively-help = 蛇身带条纹，盘起来也看得清
snake-look-solid-help = 整格单色，适合会留缝的字体
snake-pattern = 花纹
snake-pattern-help = 没有对手时，你的蛇的颜色
no-pattern = 无
ascii-look = ASCII 外观
ascii-look-help = 只用普通字符绘制，适合显示乱码的终端
animations = 动画
animations-help = 标题，以及进食、碰撞和获胜时的效果
bell = 提示音
bell-help = 每次进食或死亡时让终端响铃
keyboard = 键盘布局
keyboard-help = 适合你的键盘的一套按键
keys-help = 自己为每个操作选择按键
keyboard-own = 自定义
keyboard-preset = { $name ->
        [Keypad] 小键盘
       *[other] { $name }
    }

score = 得分
team = { $letter } 队
teams = 各队
place-and-score = 第 { $place } 名 { $name }，{ $score } 分
best = 最高
length = 长度
speed = 速度
moves-a-second = { $rate }/秒
out = 出局
out-on-turn = 第 { $turn } 步
out-by-wall = 撞墙
out-by-own-body = 撞到自己
out-by-snake = 撞到别的蛇
out-by-rival = 撞到 { $name }
out-ran-into = 撞上了
out-head-on-with = 迎头撞上
rounds-won = 胜 { $wins } 局
ruled-snake = 蛇
replay = 回放
does-steer = 转向
does-seek = 跳转
does-step = 单步
does-speed = 调速
does-pause = 暂停
does-lend = 机器人代玩
does-take-back = 自己玩
does-menu = 菜单
does-leave = 离开
does-back = 返回
does-help = 帮助
does-quit = 退出

steer-to-start = 按方向键开始
steer-own-to-start = 你是 { $number } 号蛇。按方向键开始
steer-marked-to-start = 带 ◆ 的是你的蛇。按方向键开始
steer-to-go-on = 按方向键继续
paused-unranked = 已暂停：{ $pause } 继续，{ $step } 走一步
paused-ranked = 已暂停：{ $pause } 继续，{ $step } 走一步（本局将不计入排行）
inspect = 暂停于第 { $tick } 步：蛇头 { $head }  方向 { $heading ->
        [up] 上
        [down] 下
        [left] 左
       *[right] 右
    }  长度 { $length }  下一格 { $next }
pace = 正以 { $factor } 倍速观看
watching = 正以 { $factor } 倍速观看，{ $restart } 重新开始
countdown = { $number } 秒后开始，现在按方向键可选定第一步
out-of-round = 已出局！按 { $skip } 直接看结果。正以 { $factor } 倍速观看
skipping = 正在跳到结果：第 { $tick } 步
hint-record = 新纪录！
hint-faster = 加速了！
too-small = 窗口太小：{ $size } 的场地需要 { $need }，现在是 { $have }。请放大窗口，或按 Esc

game-over = 游戏结束
you-win = 你赢了！
time-up = 时间到
round-over = 本局结束
board-full = 场地填满了
goal-reached = 达成目标
made-it = 蛇坚持到了最后
fate = { $cause ->
        [wall] 蛇撞到了墙
        [self] 蛇咬到了自己
        [snake] 蛇撞到了另一条蛇
        [none] 这一局输了
       *[other] 蛇死于{ $cause }
    }
fate-of = { $name } { $cause ->
        [wall] 撞上了墙
        [self] 撞上了自己
        [snake] 撞上了别的蛇
        [none] 活到了最后
       *[other] 死于{ $cause }
    }
fate-head-on = { $name } 与 { $rival } 迎头相撞
fate-ran-into = { $name } 撞上了 { $rival }
wins = { $name } 获胜
wins-match = { $name } 赢得比赛
team-wins = { $names } 获胜
team-wins-match = { $names } 赢得比赛
draw = 平局
score-and-length = 得分 { $score }   长度 { $length }
team-score = 团队得分 { $score }
new-record = 新纪录
top-ten-place = 排行榜第 { $place } 名
table-place = 排行榜第 { $place } 名
tables-full = 服务器已存不下这个得分
finished-before = 这个存档此前已经玩完
does-not-rank = 代玩或单步的对局不计入排行
play-again = 再来一局
next-round = 下一局
watch-replay = 观看回放

scores = 排行榜
date = 日期
no-scores = 还没有成绩：玩完得分的一局就有了
tables-footer = 回车打开榜单   Esc 返回
scores-footer = 方向键选择   回车观看回放   { $race } 与它竞速   Esc 返回
older-tables = 另有 { $count } 张较早的榜单
other-tables = 其他
table-of = 第 { $number } 张榜单，共 { $count } 张
list-separator = ，
rule-version = { $title }（规则第 { $version } 版）
option-value = { $option } { $value }
food-count = { $count } 份食物
no-food = 无食物
millis-a-move = 每步 { $millis } 毫秒
earlier-drawing = { $title }（旧版）
last-round = 上一局
table-snakes = { $count } 条蛇
table-seed = 种子 { $seed }
cannot-replay = 无法回放
no-replay = 这条成绩没有回放。
seeking = 正在跳到第 { $target } 步：{ $percent }%
replay-running = 回放：第 { $tick } 步，共 { $end } 步，{ $factor } 倍速
replay-by = { $name }：{ $status }
replay-paused = 回放已暂停：第 { $tick } 步，共 { $end } 步
replay-ended = 回放结束：第 { $tick } 步，共 { $end } 步。{ $restart } 重看，Esc 返回

help = 帮助
help-footer = 上下键滚动   其他键返回
help-rules = 规则
help-always = 基本规则
help-basics = 吃食物可以变长、得分。撞到墙或蛇身就会死，蛇不能掉头。两个蛇头相撞时，较短的一条死亡。
menu-arrows = 选择一行，并调整它的值
menu-enter = 确定
menu-esc = 返回
menu-digits = 设置难度
help-quit = 退出，并保存已得分的对局
help-pause = 暂停或继续
help-step = 暂停时走一步；本局将不计入排行
help-lend = 把蛇交给机器人或收回；本局将不计入排行
help-restart = 本局结束后再来一局
help-menu = 打开菜单
help-ends = 跳到开头或结尾
help-watch-again = 重新观看
help-continue = 继续这一局
help-discard-round = 删除它
help-tables = 选择成绩，或切换榜单
help-watch = 观看它的回放
help-race = 玩同一局，与它的影子竞速
