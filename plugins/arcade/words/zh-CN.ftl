
modifier-bonus = 奖励
modifier-bonus-help = 每吃五份食物出现一个奖励：越快吃到，分数越高
look-bonus = 奖励
label-bonus = 奖励
mode-blitz = 限时赛
mode-blitz-help = 在 60 秒内尽量多得分
label-time = 时间
entry-blitz = 限时赛
blitz-note = { $seconds } 秒
seconds-left = 还剩 { $seconds } 秒

mode-daily = 每日挑战
mode-daily-help = 今天的障碍、食物和玩法，人人都一样
entry-daily = 每日挑战
option-date = 日期
option-date-help = 要玩的日期，写作 YYYY-MM-DD；默认是今天（UTC）
label-date = 日期
daily-takes-no-level = 人人玩同一个场地，不能选择地图
bad-date = 日期须是真实存在的一天，写作 YYYY-MM-DD，不能是 { $text }
daily-title = 每日挑战 { $date }
daily-twist = 今日玩法：{ $twist }
daily-play = 开始
daily-speed = { $speed ->
        [easy] 简单
        [hard] 困难
       *[normal] 普通
    }
daily-easy = 简单速度可以保持连续天数，但不能获得奖牌
daily-leaders = 今日最佳：
daily-ends = 下一个每日挑战在 { $time } 开始
daily-footer = 回车开始   左右键调整速度   Esc 返回
    .touch = 点按速度即可调整
daily-best = 最佳 { $score }
daily-best-medal = { $medal }，最佳 { $score }
daily-streak-only = 本局只计入连续天数
weekday = { $day ->
        [1] 周一
        [2] 周二
        [3] 周三
        [4] 周四
        [5] 周五
        [6] 周六
       *[7] 周日
    }
calendar-today = 今天
calendar-played = 玩过
medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌
medal-reached = 达到{ $medal }分数！
label-bronze-at = 铜牌线
label-silver-at = 银牌线
label-gold-at = 金牌线
label-medal = 奖牌
share-title = ecsnake 每日挑战 { $date }
share-medal = { $medal }，最佳 { $score } 分
share-no-medal = 暂无奖牌，最佳 { $score } 分
share-easier = 较易规则下最佳 { $score } 分
share-week = 近七天：{ $symbols }
share-twist = 玩法：{ $twist }，{ $streak }

mode-versus = 对战
mode-versus-help = 二到八条蛇：活到最后的获胜
entry-versus = 对战
option-tally = 比分
option-tally-help = 每条蛇已赢的局数，例如 2-1
label-wins = 比分
bad-tally = 比分要为每条蛇写一个不超过 { $most } 的数，例如 { $example }
option-rounds = 先胜局数
option-rounds-help = 赢得整场比赛所需的局数
label-first-to = 先胜
saved-tally = 比分 { $tally }
match-over = 比赛结束
match-winner = { $name } 赢得比赛
match-winners = { $names } 赢得比赛
match-seat = { $number } 号 { $name }
match-player = 玩家 { $number }
rematch = 再赛一场
see-last-round = 查看最后一局
match-main-menu = 主菜单
match-footer = 方向键选择   回车确定   Esc 查看最后一局
    .touch = 点按选择
second-person = 第二位玩家
records = 交手战绩
records-of = { $name } 的对手
records-footer = 战绩先写胜，后写负   Esc 返回
    .touch = 战绩先写胜，后写负
record-of-rounds = 累计：{ $person } { $won }-{ $lost } { $opponent }
match-practice = 练习：不计入战绩
record-of-matches = 累计场次：{ $person } { $won }-{ $lost } { $opponent }
record-in-full = 场次 { $matches }   局数 { $rounds }，平 { $drawn } 局

streak = 连续 { $days } 天
daily-practice = 练习：不算当天的挑战
label-vs-ghost = 比影子

modifier-boost = 冲刺
modifier-boost-help = 可以让速度加倍，期间得分也加倍
action-boost = 冲刺
label-boost = 冲刺
boost-is-for-one = 它会让所有蛇一起冲刺，因此只能单人使用
modifier-shield = 护盾
modifier-shield-help = 捡到后可抵挡一次撞击，并留出转向的时间
look-shield = 护盾
label-shield = 护盾
shield-taken = 获得护盾：可抵挡一次撞击
shield-broke = 护盾碎了：快转向！
modifier-fog = 迷雾
modifier-fog-help = 只能看见蛇头附近，以及食物的方向
look-scent = 食物方向
modifier-closing = 缩圈
modifier-closing-help = 墙壁一圈圈向内收缩，每次都有预警
look-closing = 即将成墙
label-walls-in = 缩圈倒数
walls-are-coming = 墙壁即将收缩：离开标记的那一圈
closing-takes-no-level = 缩圈会把地图切碎，只能用于普通场地
closing-needs-room = 场地的长和宽都至少要 { $side } 格
modifier-restless = 游走
modifier-restless-help = 食物会四处游走，蛇头靠近时才停下

## 派对、分队和骤死

entry-party = 派对
party-note = 两分钟
mode-party = 派对
mode-party-help = 两分钟内比得分：吃食物，或让别人撞上你。撞了会掉一些分，但马上回来
modifier-teams = 分队
modifier-teams-help = 各座位轮流分到各队。同队同色，一起获胜
option-teams = 队数
option-teams-help = 分成几队
teams-need-equal-sides = { $teams } 支队伍的蛇要一样多，每队至少两条，所以 { $snakes } 条不行
modifier-sudden-death = 骤死
modifier-sudden-death-help = 一旦有人出局，围墙就开始收拢，30 秒内结束本局
walls-close-already = 已经有收拢的围墙了
