# Classes of words that mean much the same. The scorer sees a word's class beside its characters, so what it
# learns from one word holds for the others. The longest word wins, and _ stands for a space.
they: 客户 老板 老板娘 他 她 他们 她们 对方 甲方 采购 店长 园长 院长 校长 科长 总监 行政 财务 负责人 业主 老总 they he she customer client boss
we: 我 咱 咱们 我们 我方 我这边 i we our
you: 你们 你 您 贵司 you your
superior: 经理 领导 主管 上面 上头 公司批 manager
others: 原运营商说 代理 别家的 竞品 别家 别人 人家 隔壁 对面 同行 朋友 表哥 表弟 亲戚 邻居 其他家 别的 另一家 友商 对手 竞争对手 那家 楼上那家 旁边那 同事那 上次那单 那单 neighbour competitor rival friend
says: 说 讲 提到 表示 反映 原话 回话 发来 回我 念叨 觉得 认为 says said
asks: 问 请问 咨询 打听 想知道 问下 问问 asks asked asking
demands: 要求 非要 非得 坚持 想让 让我 希望 磨 砍价 还价 压价 讨价 才肯 才签 就签 就办 就定 才办 才考虑 才行 心理价 demands insists
can: 能不能 可不可以 行不行 能否 可否 好不好 成不成 行吗 可以吗 行不 好吗 呗 得了 can could
whether: 收不收 有没得 中不中 对不对 是不 开不开 给不给 送不送 行不行得通 快不快 稳不稳 赔不赔 退不退 吗 么 是不是 有没有 会不会 要不要 用不用 是否 支不支持 包不包 含不含 算不算 需不需要 对吧 是吧 does is_it are_you do_you
what: 什么 啥 哪 哪个 哪些 哪种 怎么 咋 如何 怎样 怎么样 为什么 为啥 为何 凭啥 凭什么 谁 干嘛 what how which why who where
when: 多久 多长时间 几天 什么时候 啥时候 哪天 多快 几年 几个月 几点 how_long how_soon when
how_much: 多少 多少钱 什么价 啥价 几块 怎么卖 怎么收 怎么算 多大 几个 几台 how_much how_many
what_about: 呢 what_about how_about
if: 如果 假如 假设 要是 万一 倘若 若是 假使 比如 比方 的话 if suppose supposing
only_asking: 问问而已 就问问 先别改 先不改 先不加 先别动 心里有数 心里有个数 算算看 试算 参考 了解下 just_asking
enough_q: 带不带得动 够他用 够不够 够用吗 够吗 够用不 够不 带得动 撑得住
"not": 不 没 没有 未 无 非 not no never n't don't doesn't isn't without
is_not: 不是 并非 而非 不止 不按 instead_of rather_than
dont: 别 不要给 不许 不准 不能 千万别 先别 do_not
unwanted: 甭 不要 不用 不需要 用不着 用不上 用不到 没必要 不必 无需 不想 不考虑 不打算 不做 不搞 不装 不办 不弄 不买 不报 不上 不开 犯不上 不算 no_need not_needed
cancel: cancelled 取消 去掉 删 删掉 删除 拿掉 撤掉 砍掉 划掉 去了 刨掉 剔除 移除 撤了 放弃 作罢 黄了 毙了 泡汤 否了 remove drop cancel delete scrap forget
refused:  批不 没批 不批 驳回 被否 拒 拒绝 回绝 没答应 不答应 没同意 不同意 给不了 做不了 做不到 免不了 降不了 不可能 不行 没法 没门 没戏 通不过 没通过 没松口 办不到 refused rejected
granted: 谈到 成交 同意 答应 批了 批准 批下来 通过了 决定 确定 拍板 敲定 定了 说好 说定 谈好 谈妥 认准 点名 指定 agreed approved decided
grant: 给他 给她 给他们 给客户 给到 让 让利 报 改报 做到 走 按 按照 照 give offer
want: 要 想 想要 需要 打算 准备 计划 得 必须 目标 期望 想办 want wants need needs would_like looking_for
install: 装 安 安装 拉 办 配 做 搞 弄 布 整 上 开通 组 铺 搭建 部署 改造 重做 install set_up
swap: 换 换成 换到 改成 改为 改到 改用 改 转 变成 调到 调成 调整 升到 提到 加到 扩到 涨到 增加到 降到 减到 砍到 升级 提速 change switch make_it make_that upgrade
pick: 那就 就要 就用 就按 就选 选 挑 定 用 拿 就上 就它 倾向 看中 take go_with choose pick
correct: 不对 说错 搞错 记错 打错 写错 算错 数错 看错 错了 更正 纠正 其实 实际 实为 准确 确切 应该是 手滑 口误 核实 问清 数了 量了 重新 算了 还是 sorry actually meant correction
more: 再加 加 再 又 添 增 增加 追加 新增 加装 补 多 还缺 还差 缺 漏 漏了 忘了 没算 少算 少报 少说 算上 加上 带上 搭 再来 再要 额外 add another more extra plus additional
less: 减 减掉 减少 少 少装 降 扣 砍 走了 离职 关了 关掉 关门 拆 卖掉 多报 多算 多说 搬走 minus fewer less reduce cut
also: 另外 还有 还要 还想 还得 也 也要 也想 顺便 此外 以及 同时 对了 再就是 一起 一并 also as_well too besides
and: 和 跟 与 及 and with
or: 或 或者 二选一 or versus vs
total: 拢共 一共 总共 共 合计 总计 加起来 总数 全部 总 整单 全单 总价 全公司 total altogether in_all
among: 其中 里面 里头 光 单是 就占 占 包括 有一半 of_which including
now: 现价 他那条 她那条 原来那条 现网 现在 目前 现有 现用 当前 眼下 如今 原来 原 原先 原有 一直 在用 用的 用着 现状 手上 老的 旧的 now currently current existing today
past: 以前 之前 去年 前年 上次 上回 当初 曾经 早先 过 previously last_time
later: 年后 过完年 开春 以后 将来 后面 后期 后续 未来 到时候 再说 远期 下一步 过两年 二期 续约 later future someday
rather: 最好 优先 宁愿 preferably
first: 先
nothing: 特别 个别 级别 分别 其他 其它 不错 不管 不少 不过 总包 那几个 这几个 好几个 十几个 没什么 没啥 啥也 啥都 什么都 什么也 不怎么 不咋 哪怕 没多少 没几个 啥的 什么的
maybe: 可能 也许 说不定 没准 或许 考虑 maybe might perhaps
roughly: 大概 大约 左右 差不多 估计 上下 约 about around roughly
limit: 肯掏 以内 之内 以下 不超过 别超 不能超 最多 顶多 上限 封顶 控制在 撑死 接受 承受 肯出 能出 只能 愿意 up_to at_most under max
at_least: 至少 起码 不低于 不少于 以上 保证 at_least
suffices: 就行 就够 够了 够用 就好 就可以 即可 足够 足矣 就成 fine enough
too_little: 不够 太小 太少 太短 太慢 嫌小 嫌慢 带不动 跑满
pays: 交 缴 付 花 收 扣 掏 pay pays paying costs
period: 每月 一个月 每个月 一年 每年 每季度 半年 全年 包月 包年 a_month a_year per_month monthly yearly
price: 价 价格 价钱 单价 费用 钱 资费 收费 报价 price cost quote
cheaper: 便宜 优惠 实惠 划算 省 省钱 折扣 打折 抹 少收 cheaper discount off
dear: 贵 太高 超了 超预算 不值 离谱 抢钱 吃不消 expensive pricey
free: 免 免掉 免了 免除 免费 免收 减免 不收 送 白送 赠 waive waived free
unchanged: 不变 不动 照旧 照收 照常 保持 维持 保留 原样 没变 unchanged
list_price: 原价 标准价 标价 全价 list_price
left: 还剩 绑约 剩 剩余 剩下 到期 期满 满期 绑着 压着 left remaining expires ends
signed: 签 签了 签的 签约 续 续了 合同期 合约期 服务期 为期 sign signed commit
elapsed: 用了 已经 已 过了 走完 履行 执行 already used ago
keep: 存 留 保存 回放 回看 倒 循环 keep store
own: 现成 自己有 自带 自备 沿用 继续用 接着用 已有 已经有 有了 利旧 不换 自己的 their_own
only: 只 光是 仅 就只 only just
step: 档 一档 档次 级 高配 低配 往上 往下 升 高一 低一 大一 小一 tier
apart: 分开 单独 独立 分成 拆开 拆成 各走 各拉 各用 混 专门 separate split
together: 合用 共用 合成 并成 并到 合并 合到 共享 同一 一根 share combine
backup: 备用 备份 备线 主备 一主一备 冗余 双线 备 容灾 热备 backup redundant
recommend: 推荐 系统配 默认 自动 手选 手动 recommended recommend
undo: 撤销 撤回 回退 退回 上一步 还原 恢复 改回 反悔 undo revert
compare: 对比 比较 比比 比一比 方案 两种 两档 两版 并排 各出 各报 都报 compare options
differ: 区别 差别 差在 不同 不一样 差多少 贵多少 哪个好 值不值 difference
fault: 卡 卡顿 掉线 断 断网 慢 糊 掉帧 丢包 转圈 连不上 登不上 打不开 没信号 信号差 不稳 死角 故障 坏 slow lag drops freezing outage
anger: 抱怨 投诉 吐槽 骂 发火 窝火 烦 火大 意见 不满 受不了 差评 complain complains
often: 老 老是 总是 经常 天天 三天两头 一到 动不动 always keeps
policy: 发票 开票 专票 押金 违约金 解约 保修 售后 报修 移机 过户 材料 资料 执照 手续 流程 备案 试用 施工 打孔 走线 上门 师傅 工期 割接 对公 转账 盖章 涨价 停机 退 赔 端口 sla invoice warranty deposit
stall: 考虑考虑 考虑一下 商量 再看看 再想想 不急 等等 缓缓 比比价 报上去 定不了 think
unsure: 不清楚 不知道 不确定 不晓得 不好说 记不清 说不准 说不上 说不清 没想好 没定 没量 没数 待定 保密 不方便 跳过 随便 无所谓 not_sure no_idea don't_know skip
help: 帮我 帮忙 给我 替我 麻烦 help
write: 写 备注 拟 起草 编 整理 话术 消息 微信 短信 文案 一段 几句 发他 发她 转给 write draft
contact: 联系 回访 拜访 再去 过去 见面 面谈 约 答复 打电话 回电 跟进 勘查 visit call
approval: 申请 审批 报批 请示 特批 上报 approval
floor: 底价 权限 底线 最低 空间 floor
purpose: 用来 用于 为了 供 主要是 平时 就是
watch: 看 刷 追 收看 观看 watch
trade: 做的 卖 开的 是家 是个 一家 公司 行业 生意 机构 厂 店
network: 网 网络 网速 带宽 光纤 上网 信号 线 network internet speed bandwidth
measured: 测 测速 实测 只有 才 跑 跑到 跑的
worry: 担心 怕 顾虑 关心 在意 疑问 worried
