
mode-battlesnake = Battlesnake
mode-battlesnake-help = Battlesnake 标准赛：不吃就会饿死，活到最后的获胜
option-timeout = 限时
option-timeout-help = 网址上的机器人每步可用的毫秒数
option-food-chance = 食物概率
option-food-chance-help = 每回合出现新食物的概率（百分比）
option-minimum-food = 最少食物
option-minimum-food-help = 场地上始终保有的食物数量
label-health = 体力
battlesnake-is-plain = 标准赛不能使用地图、穿墙或附加规则
battlesnake-needs-room = 场地的长和宽都至少要 { $side } 格

server-is-down = 那里没有 Battlesnake 应答（{ $error }）
protocol-lacks-portals = Battlesnake 协议无法描述传送门
https-is-not-built = 此版本不支持 HTTPS：请用 --features https 构建
