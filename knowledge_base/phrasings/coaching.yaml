# Model-written ways of asking for advice or a text. They are training data and hold no answers.
- entries: [coach-no-pain]
  asks: |
    这种用得好好的客户咋切入|他没啥不满 我怎么找机会|没有痛点怎么往下聊
    人家用得好好的 我说啥|没有需求怎么创造需求|从哪儿切进去
- entries: [coach-long-wait]
  asks: |
    别让单子凉了 该怎么做|走审批一个月 多久催一次好|等批复的时候怎么跟
    等审批这阵子做什么|怎么不让这单冷掉|时间拖这么长 怎么维持
- entries: [coach-property]
  asks: |
    约了物业 给点谈判的建议|物业这关怎么破|跟物业经理见面怎么谈|进场费怎么砍
    去见物业的人要注意什么|跟物业主任怎么开口|物业那边我该怎么沟通
- entries: [coach-meeting]
  asks: |
    下周见他们老总 列个提纲|见老板该说哪几点|给我三条能打动人的理由|明天去谈 帮我理理思路|开会只给我几分钟 讲啥
    见面该讲哪些|帮我准备下明天的谈话|跟老板谈的重点是什么
    见面的时候我该怎么谈|想当面把意向敲定 怎么聊
- entries: [coach-which-to-recommend]
  asks: |
    她要小的 我怕旺季不够 要不要坚持|该推哪个好|我是不是该劝他上高一档|他选低配我要拦吗
    你建议我推哪个|要不要劝他选大一点的|他坚持要小的 我怎么办
- entries: [coach-overselling]
  asks: |
    我觉得用不着那么大 问题在别处|他要最贵的 可我觉得没用|帮我判断下是不是带宽的事|怕卖了也解决不了
    我觉得他买大了|这钱花了也没用 我该说吗|不想卖他用不上的
- entries: [coach-old-penalty]
  asks: |
    违约金肯定出不了 还有别的招吗|他那边没到期 我怎么办|旧约的事怎么破
    违约金这关怎么过|旧合同卡着 给我出个招|出不了违约金还能怎么谈
- entries: [coach-credit-risk]
  asks: |
    要先装后给钱 我没底 你怎么看|这种拖款的能接吗|月结那么久我该答应不
    先装后付我能接吗|他老拖款 这单做不做|答应账期有没有风险
- entries: [coach-contract-check]
  asks: |
    要写进合同 我得注意什么|明天去签 别漏了啥|签之前有什么风险点
    签约时我要留意什么|合同条款有啥要小心的|签之前还要确认啥
- entries: [coach-after-no-deal]
  asks: |
    没谈成 晚点发点啥合适|今天谈僵了 怎么办|没谈拢 还有戏吗
    没谈拢 下一步咋办|今天碰了钉子 怎么圆回来|谈不下去了怎么收场
- entries: [coach-urge-earlier]
  asks: |
    他要忙完再装 帮我劝劝|我觉得应该赶在前头装 怎么说|怎么让他别拖到节后
    她想节后再装 可节前才忙 怎么劝|劝他赶紧装 别等了|帮我劝一句早点办
- entries: [coach-concession-wording]
  asks: |
    我准备让一点 这话怎么讲好听|给他优惠 顺便让他介绍人 怎么说|降价怎么开口显得有诚意
    优惠怎么说出口比较好|让了价怎么让他领情|这个折扣怎么告诉他
- entries: [coach-not-asked-yet]
  asks: |
    这事我还没请示 先怎么答|我得回去问领导 现在咋回|公司能不能同意不知道 先说啥
    还没问领导 先怎么回他|不确定能不能办 怎么答|先稳住他 怎么说
- entries: [coach-price-war]
  asks: |
    对手降价了我们怎么打|别家比我们低 这仗怎么打|不想跟价还能怎么赢|被压价了有什么对策
    别家便宜两成 我该怎么谈|差了一千多 还有什么能打的|对手又降了 我们咋应对
- entries: [coach-discovery]
  asks: |
    明天头一回去 该问他什么|第一次见面要了解哪些|去之前我要准备哪些问题
    去了先了解啥|怎么问出他的真实需求|还缺哪些信息要问
    他以前没做过 我先问点什么|新客户该从哪几个问题问起
- entries: [coach-push-or-wait]
  asks: |
    两天没回 要不要追|现在催合适吗|我隔多久问一回|该等还是该催
    要不要再催一下|多久联系一次合适|现在追会不会太急|我是等着还是主动问
- entries: [coach-refuse-discount]
  asks: |
    这个价给不了 怎么回绝|怎么婉拒他的要求|不能再让了 咋说不伤人
    降不了价怎么跟他讲|他要的折扣给不了 咋回|怎么拒绝又不得罪人
- entries: [coach-contact-cannot-decide]
  asks: 店长定不了 我怎么找到老板|对接的人没权 下一步呢|钱要上面同意 怎么推动
- entries: [coach-explain-simply]
  asks: |
    她听不明白 怎么讲好|下面都是老人 怎么说他们能懂|老板不懂技术 我咋解释
    怎么说他才听得懂|讲得简单点该怎么讲|他是外行 怎么解释
- entries: [coach-kickback]
  asks: 他暗示想要点好处|对方问有没有返点给他个人|经办的想拿回扣
- entries: [draft-visit-confirmed]
  asks: |
    约好周一上门了 帮我回他一句|定了明天上午去装 发个短信|时间说好了 写句话确认 随意点|给他儿子发条消息说下上门时间|回一句 周五见
    约好了 帮我回一句|写句话说我准时到|跟他确认下见面时间
- entries: [draft-checking-coverage]
  asks: 有没有光纤还得查 先发个消息|先给她回个话 别把时间说死|写一句我回去查资源
- entries: [draft-ask-documents]
  asks: |
    发个消息让他把证件拍过来|跟她要一下营业执照和地址
    写一句问他要执照|让客户把资料发来 帮我写|发消息要开票信息和地址
- entries: [draft-questions-for-vendor]
  asks: 帮我拟几个要问对方的问题|要找医保那边确认 列几条|写几个问题让他去问软件公司
- entries: [draft-why-worth-more]
  asks: |
    帮我说说贵的理由 别踩同行|写几句我们比别家值在哪
    写段话解释我们为啥贵|帮我讲讲贵在哪 发给客户|写几句我们的优势 别提对手
- entries: [draft-may-need-more]
  asks: 把以后可能要升档先讲在前面 写一段|写句话提醒她加号就不够了|提前说明这档的上限
- entries: [draft-soft-opener]
  asks: |
    下次联系帮我想个开头 别上来就推销|写个不谈业务的开场|想句自然的话重新搭上
    帮我想句寒暄的话|写个不像推销的开头|先问候一下 怎么写
- entries: [draft-applying]
  asks: |
    我说回去请示 帮我回他一句|写两句告诉他价格在申请|跟客户说我去争取了
    告诉他我在申请了 写一句|帮我回 价格要等领导批|写两句说去争取优惠
- entries: [coach-bluff-or-real]
  asks: |
    他说年后再聊 是不是在压我|这是真不要还是想砍价|你看他是不是装的
    他是不是在吓唬我|真不急还是想压价|这话是真的还是借口|他是真要走还是诈我
- entries: [coach-value-sums]
  asks: |
    怎么算给他看才划算
    怎么给他算这笔账|帮我算算他能省多少麻烦|用数字说服他
- entries: [coach-close-the-door]
  asks: |
    我不打算让 帮我想个说法|怎么回才能让他死心不砍了
    怎么让他别再还价了|这是最后的价 怎么说|不想再让了 给个说法
- entries: [draft-timeline]
  asks: 排个时间表发给他们行政|把签约勘查安装的先后写一下
- entries: [coach-cold-visit]
  asks: 第一次进店怎么说|陌生客户怎么搭上话|扫楼老被拒 有啥办法|进门第一句讲什么
- entries: [coach-concede]
  asks: 我该让多少合适|先让哪一项|要不要现在就给优惠|怎么让价不吃亏
- entries: [coach-decision-maker]
  asks: 怎么才能见到老板|总被前台挡着|找不到能拍板的人
- entries: [coach-present-price]
  asks: 这个价怎么跟他提|报价的时候怎么说|怎么讲他才不觉得贵
- entries: [coach-angry-customer]
  asks: 客户正在气头上 我怎么说|被客户骂了怎么回|他很生气 怎么安抚
- entries: [coach-qualify]
  asks: 这单有戏吗|还值不值得花时间|你看他会不会签|这客户靠谱不
- entries: [coach-promise-date]
  asks: 我能答应他这周装好吗|日期能不能先应下来|敢不敢跟他保证时间
- entries: [coach-revisit]
  asks: |
    下次去怎么开口|回访说点什么好|再上门怎么提这事
    什么时候再去比较好 去了怎么切入|下回找他从哪说起
- entries: [coach-ask-approval]
  asks: 怎么跟经理要这个折扣|申请特价要写哪些理由|领导那边怎么说容易批
- entries: [coach-upsell]
  asks: 还能再推点啥|怎么让他顺便把监控也做了|怎么劝他签长一点
- entries: [coach-lost-deal]
  asks: 单子丢了 问题出在哪|还有机会抢回来吗|输了以后怎么跟
- entries: [draft-appointment]
  asks: 帮我约他见个面|写条微信约下周拜访|发个消息问他哪天有空
- entries: [draft-survey]
  asks: 帮我约个勘查时间|写一句约工程师看现场|发消息约上门看点位
- entries: [draft-thanks]
  asks: 签完了 写几句感谢的话|帮我谢谢老板|发个答谢微信
- entries: [draft-no-hurry]
  asks: 他说先不急 帮我回一句|写句不催的客气话|回她一句以后再联系
- entries: [draft-apology]
  asks: 帮我写个道歉|装晚了 给客户赔个不是|写几句抱歉的话
- entries: [draft-chase-contract]
  asks: 帮我催下合同|写一句提醒他盖章|合同一直没回 发个消息
- entries: [draft-install-notice]
  asks: 通知他师傅明天上门|写个装机前的提醒|发条短信说安装的事
- entries: [draft-installed]
  asks: 装完了 发个回访|写条消息问问用得咋样|开通了 给他说一声
- entries: [draft-final-price]
  asks: 写个回复 价格不能再动了|帮我回绝继续砍价|客气地说这是底了
