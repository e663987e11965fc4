# Model-written ways of asking for advice or a text. They are training data and hold no answers.
- entries: [coach-no-pain]
  asks: 这种用得好好的客户咋切入|他没啥不满 我怎么找机会|没有痛点怎么往下聊
- entries: [coach-long-wait]
  asks: 别让单子凉了 该怎么做|走审批一个月 多久催一次好|等批复的时候怎么跟
- entries: [coach-property]
  asks: |
    约了物业 给点谈判的建议|物业这关怎么破|跟物业经理见面怎么谈|进场费怎么砍
    去见物业的人要注意什么|跟物业主任怎么开口|物业那边我该怎么沟通
- entries: [coach-meeting]
  asks: 下周见他们老总 列个提纲|见老板该说哪几点|给我三条能打动人的理由|明天去谈 帮我理理思路|开会只给我几分钟 讲啥
- entries: [coach-which-to-recommend]
  asks: 她要小的 我怕旺季不够 要不要坚持|该推哪个好|我是不是该劝他上高一档|他选低配我要拦吗
- entries: [coach-overselling]
  asks: 我觉得用不着那么大 问题在别处|他要最贵的 可我觉得没用|帮我判断下是不是带宽的事|怕卖了也解决不了
- entries: [coach-old-penalty]
  asks: 违约金肯定出不了 还有别的招吗|他那边没到期 我怎么办|旧约的事怎么破
- entries: [coach-credit-risk]
  asks: 要先装后给钱 我没底 你怎么看|这种拖款的能接吗|月结那么久我该答应不
- entries: [coach-contract-check]
  asks: 要写进合同 我得注意什么|明天去签 别漏了啥|签之前有什么风险点
- entries: [coach-after-no-deal]
  asks: 没谈成 晚点发点啥合适|今天谈僵了 怎么办|没谈拢 还有戏吗
- entries: [coach-urge-earlier]
  asks: |
    他要忙完再装 帮我劝劝|我觉得应该赶在前头装 怎么说|怎么让他别拖到节后
    她想节后再装 可节前才忙 怎么劝|劝他赶紧装 别等了|帮我劝一句早点办
- entries: [coach-concession-wording]
  asks: 我准备让一点 这话怎么讲好听|给他优惠 顺便让他介绍人 怎么说|降价怎么开口显得有诚意
- entries: [coach-not-asked-yet]
  asks: 这事我还没请示 先怎么答|我得回去问领导 现在咋回|公司能不能同意不知道 先说啥
- entries: [coach-price-war]
  asks: |
    对手降价了我们怎么打|别家比我们低 这仗怎么打|不想跟价还能怎么赢|被压价了有什么对策
    别家便宜两成 我该怎么谈|差了一千多 还有什么能打的|对手又降了 我们咋应对
- entries: [coach-discovery]
  asks: 明天头一回去 该问他什么|第一次见面要了解哪些|去之前我要准备哪些问题
- entries: [coach-push-or-wait]
  asks: 两天没回 要不要追|现在催合适吗|我隔多久问一回|该等还是该催
- entries: [coach-refuse-discount]
  asks: 这个价给不了 怎么回绝|怎么婉拒他的要求|不能再让了 咋说不伤人
- entries: [coach-contact-cannot-decide]
  asks: 店长定不了 我怎么找到老板|对接的人没权 下一步呢|钱要上面同意 怎么推动
- entries: [coach-explain-simply]
  asks: 她听不明白 怎么讲好|下面都是老人 怎么说他们能懂|老板不懂技术 我咋解释
- entries: [coach-kickback]
  asks: 他暗示想要点好处|对方问有没有返点给他个人|经办的想拿回扣
- entries: [draft-visit-confirmed]
  asks: 约好周一上门了 帮我回他一句|定了明天上午去装 发个短信|时间说好了 写句话确认 随意点|给他儿子发条消息说下上门时间|回一句 周五见
- entries: [draft-checking-coverage]
  asks: 有没有光纤还得查 先发个消息|先给她回个话 别把时间说死|写一句我回去查资源
- entries: [draft-ask-documents]
  asks: 发个消息让他把证件拍过来|跟她要一下营业执照和地址
- entries: [draft-questions-for-vendor]
  asks: 帮我拟几个要问对方的问题|要找医保那边确认 列几条|写几个问题让他去问软件公司
- entries: [draft-why-worth-more]
  asks: 帮我说说贵的理由 别踩同行|写几句我们比别家值在哪
- entries: [draft-may-need-more]
  asks: 把以后可能要升档先讲在前面 写一段|写句话提醒她加号就不够了|提前说明这档的上限
- entries: [draft-soft-opener]
  asks: 下次联系帮我想个开头 别上来就推销|写个不谈业务的开场|想句自然的话重新搭上
- entries: [draft-applying]
  asks: 我说回去请示 帮我回他一句|写两句告诉他价格在申请|跟客户说我去争取了
- entries: [coach-bluff-or-real]
  asks: 他说年后再聊 是不是在压我|这是真不要还是想砍价|你看他是不是装的
- entries: [coach-value-sums]
  asks: 怎么算给他看才划算
- entries: [coach-close-the-door]
  asks: 我不打算让 帮我想个说法|怎么回才能让他死心不砍了
- entries: [draft-timeline]
  asks: 排个时间表发给他们行政|把签约勘查安装的先后写一下
