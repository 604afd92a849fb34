
mode-battlesnake = Battlesnake
mode-battlesnake-help = Battlesnake 标准赛：不吃就会饿死，活到最后的获胜
option-timeout = 限时
option-timeout-help = 网址上的机器人每步可用的毫秒数
option-food-chance = 食物概率
option-food-chance-help = 每回合出现新食物的概率（百分比）
option-minimum-food = 最少食物
option-minimum-food-help = 场地上始终保有的食物数量
label-health = 体力
battlesnake-is-plain = 不能使用地图，附加规则也只能用大逃杀
battlesnake-needs-room = 场地的长和宽都至少要 { $side } 格
royale-needs-battlesnake = 只能用于 Battlesnake 模式
cause-hazard = 危险区
modifier-royale = 大逃杀
modifier-royale-help = 在 Battlesnake 中，消耗体力的危险区从四边向内收缩
look-hazard = 危险区
option-shrink-every = 收缩间隔
option-shrink-every-help = 危险区每隔多少回合推进一行
option-hazard-damage = 危险区伤害
option-hazard-damage-help = 在危险区里每回合额外消耗的体力

server-is-down = 那里没有 Battlesnake 应答（{ $error }）
greeting-is-late = GET / 没有及时得到应答
greeting-lacks-version = 它对 GET / 的应答缺少 "apiversion": "1"
greeting-field-is-not-text = 在它对 GET / 的应答中，"{ $field }" 不是字符串
protocol-lacks-portals = Battlesnake 协议无法描述传送门
https-is-not-built = 此版本不支持 HTTPS：请用 --features https 构建
