
modifier-bonus = 奖励
modifier-bonus-help = 每吃五份食物出现一个奖励：越快吃到，分数越高
look-bonus = 奖励
label-bonus = 奖励
mode-blitz = 限时赛
mode-blitz-help = 在 60 秒内尽量多得分
label-time = 时间
seconds-left = 还剩 { $seconds } 秒

mode-daily = 每日挑战
mode-daily-help = 今天的障碍和食物，人人都一样
entry-daily = 每日挑战
option-date = 日期
option-date-help = 要玩的日期，写作 YYYY-MM-DD；默认是今天（UTC）
label-date = 日期
daily-takes-no-level = 人人玩同一个场地，不能选择地图
bad-date = 日期须是真实存在的一天，写作 YYYY-MM-DD，不能是 { $text }

mode-versus = 对战
mode-versus-help = 二到八条蛇：活到最后的获胜
entry-versus = 对战
option-tally = 比分
option-tally-help = 每条蛇已赢的局数，例如 2-1
label-wins = 比分
label-p1-wins = 1 号胜局
label-p2-wins = 2 号胜局
label-p3-wins = 3 号胜局
label-p4-wins = 4 号胜局
label-p5-wins = 5 号胜局
label-p6-wins = 6 号胜局
label-p7-wins = 7 号胜局
label-p8-wins = 8 号胜局
bad-tally = 比分要为每条蛇写一个不超过 { $most } 的数，例如 { $example }
