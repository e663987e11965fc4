everyones: 全团队的客户。在对话里说出客户名称，就会自动建档。
own: 你的客户。在对话里说出客户名称，就会自动建档。
search: 搜索客户名称、行业、联系人或地址
nameless: 未留名称
per_month: "{amount}/月"
weekdays: [周一, 周二, 周三, 周四, 周五, 周六, 周日]
all: 全部客户
open_record: 客户档案
details: 基本信息
fields:
  name: 客户名称
  other_names: 其他名称
  owner: 负责人
  trade: 行业
  contacts: 联系人
  addresses: 地址
  carrier: 现用运营商
  contract_end: 合同到期
  facts: 记下的事
hints: {contacts: 每行一位，例如：王经理 13800000000, addresses: 每行一个, facts: 每行一条}
facts:
  complaint: 不满
  rival_offer: 对手报价
  deadline: 期限
  next_step: 下一步
  later_plan: 后续计划
  preferred_carrier: 倾向
  site_link: 互联需求
  other: 备注
no_facts: 对话里提到的对手报价、不满和期限会记在这里。
ends_on: "{day} 到期"
contract_ends: 现在的合同{y}年{m}月到期
sections: {opportunities: "商机（{count}）", versions: "报价版本（{count}）", visits: "会话（{count}）"}
version: "{number} 第{version}版"
download: 下载
similar: 可能是同一家客户：{names}。如果是，可以点“合并”。

stages: {new: 了解需求, quoted: 已报价, following: 洽谈中, won: 已成交, lost: 已丢单, closed: 已关闭}
steps:
  new: 问清需求，出报价
  quoted: 联系客户，约现场勘查
  person: 客户在等人工答复，请尽快联系
  following: 继续跟进勘查和签约
  won: 安排开通
  lost: 无需跟进
  closed: 无需跟进
no_opportunity: 还没有商机
submitted: 已提交
wants_person: 转人工
only_added: 金额只算成交之后新增的部分
deal: 方案与报价
amount: 月费金额（元）
step_day: 日期
steps_help: 清空一行的内容，就是这一步已经完成。
will_freeze: 保存后金额和报价就固定了，之后新增的业务会另算一条商机。
won_unapproved: 这份报价的优惠还没有获批。请先在会话里申请审批或调整价格，再标记成交。
frozen: 已成交的商机，金额和报价不能再改。如果标错了，请管理员把它改回其他阶段。
lost_reason: 丢单原因
reason_hint: 选一个，或直接输入
lost_reasons: [价格高, 被对手抢走, 原合同未到期, 资源不覆盖, 需求取消, 联系不上]

start_chat: 开始对话
add: 新建客户
add_follow_up: 添加跟进
edit: 编辑
merge: 合并
merge_help: 选中的那份档案会并入“{name}”：联系人、商机和会话都会转过来，原名称留作其他名称。合并后不能拆开。
merge_with: 选择要并入的客户
merge_now: 确认合并
merged: 两份档案已合并。
hand_over: 转交
hand_over_listed: 批量转交
hand_over_help: 将转交 {count} 位客户，连同他们的会话、待办和进行中的商机。已成交和已丢单的业绩仍算原负责人的。
new_owner: 转交给
hand_over_now: 确认转交
handed_over: 已把 {count} 位客户转交给{name}。
delete: 删除
delete_help: 将永久删除这位客户的档案、{opportunities} 条商机、{conversations} 个会话、{versions} 个报价版本，以及由这些会话存成的评测用例。以前做的备份里仍有这些内容。
delete_sure: 我确定要删除，删除后无法恢复
delete_now: 永久删除
import: 从 Excel 导入
import_help: 表里至少要有“客户名称”一列。已有的同名客户只补充信息，不会重复建档。
template: 客户导入模板
import_file: 选择 Excel 或 CSV 文件
import_counts: 将新建 {new} 位客户，补充 {known} 位已有客户。
import_now: 确认导入
imported: 已新建 {new} 位客户，补充 {known} 位已有客户。

colleagues: 这是{name}的会话，你只能查看。接手后，这位客户和他的其他会话也会转到你名下。
take_over: 接手

today:
  title: 今日待办
  count: "{count} 件"
  nothing: 今天没有到期的事
  open_list: 今日待办（{count}）
  later: 之后的跟进（{count}）
  more: 还有 {count} 件
  open: 打开
  draft: 写跟进消息
  done: 完成
  tomorrow: 明天再说
  drafting: 拟一条跟进消息
  kinds:
    approved: 审批已通过
    refused: 审批未通过
    person: 客户在等人工答复
    follow_up: {past: "跟进已逾期{days}天", today: 今天跟进, ahead: "{days}天后跟进"}
    quote: {past: "报价已过期{days}天", today: 报价今天到期, ahead: "报价{days}天后到期"}
    contract: {past: "对手合同已到期{days}天", today: 对手合同今天到期, ahead: "对手合同{days}天后到期"}

resume:
  words: (好的?|是的?|对|嗯|那就|请)?(继续|接着)(谈|聊|来|说)?((上次|上回|刚才|之前)的?(方案|报价|会话|那个|那单)?)?(继续)?吧?
  button: 继续上次的方案
  continued: （接着上次的小结继续）
  question: 我们接着上次的方案继续谈，可以吗？
  ended: 上一个会话因长时间没有消息已自动结束，小结已保存，这是一个新会话。
  timed_out: 上次谈到：{deal}。回复“继续”就接着那份方案改，否则按新客户处理。
  known: 这位客户以前谈过：{deal}。回复“继续”就接着那份方案谈，否则按新需求处理。
  other: 这位客户以前还谈过：{deal}。可以在客户档案里打开。

export:
  visits: [时间, 客户名称, 会话名称, 联系方式, 负责人, 需求, 报价, 月费（元）, 一次性费用（元）, 会话状态, 商机状态, 下一步, 备注]
  opportunities: [时间, 客户名称, 联系方式, 负责人, 需求, 报价, 月费（元）, 一次性费用（元）, 每月让利（元）, 商机状态, 下一步, 跟进日期, 丢单原因, 提交时间, 结束时间]
  customers: [客户名称, 行业, 联系人, 地址, 现用运营商, 合同到期, 备注, 下一步, 跟进日期, 负责人]

not_found: 找不到这位客户，档案可能已被删除、合并，或者属于别的同事。
read_only: 这是同事的会话，接手之后才能修改。
changed: 这份报价刚刚有了变化，没有保存。请看过最新内容后再操作。
no_quote: 这个会话还没有报价。
no_name: 请填写客户名称。
name_taken: 已经有一位叫“{name}”的客户了。如果是同一家，请打开那份档案或合并；如果不是，请在名称里加上区别，比如所在的区。
merge_itself: 不能和自己合并。
long_field: “{start}…”太长了，每项最多{limit}个字。
no_step: 请写上这一步要做什么。
no_reason: 请选择或填写丢单原因。
negative: 金额不能是负数。

sheet:
  headers:
    name: [客户名称, 客户, 客户名, 公司, 公司名称, 单位, 单位名称, 企业名称, 商户名称, 店名, 名称]
    trade: [行业, 所属行业, 客户行业]
    contacts: [联系人, 联系人姓名, 对接人, 关键人]
    phones: [电话, 联系电话, 联系方式, 手机, 手机号, 手机号码, 电话号码, 联系人电话]
    addresses: [地址, 客户地址, 公司地址, 装机地址, 安装地址, 详细地址]
    carrier: [现用运营商, 运营商, 当前运营商, 原运营商, 异网运营商]
    contract_end: [合同到期, 合同到期日, 合同到期时间, 合同到期日期, 合约到期, 合约到期日, 到期日, 到期时间, 到期日期]
    facts: [备注, 说明]
    next_step: [下一步, 下一步计划, 跟进事项]
    due: [跟进日期, 下次跟进, 下次跟进时间, 下次联系, 下次联系时间]
    owner: [负责人, 客户经理, 销售]
    ignored: [序号]
  days: {contract_end: 合同到期, due: 跟进日期}
  follow_up: 联系客户
  unusable: 读不了这个文件。请用不超过{megabytes} MB 的 xlsx、xls 或 csv 文件，可以在 Excel 或 WPS 里另存一份再试。
  no_header: 没有找到客户。表头里要有“客户名称”一列，下面每行一位客户。
  too_many: 一次最多导入 {limit:,} 位客户，请分成几个文件。
  no_name: 第{row}行没有客户名称，不会导入。
  too_long: 第{row}行有一格的内容太长，不会导入。
  bad_owner: 第{row}行的负责人“{name}”没有账号，或者不是你本人，不会导入。如果这一列写的是客户方的人，请把表头改成“联系人”。
  bad_day: 第{row}行的“{cell}”不是年月日的写法，已原样记入备注。
