name: 营销助手
tagline: 政企销售 · 方案与报价
language: 界面语言
pages: {chat: 对话, customers: 客户, approvals: 审批, visits: 拜访与商机, knowledge: 知识库, evaluation: 评测, settings: 设置}
uploader:
  choose: 选择文件
  drop: 或拖到这里。支持 {accepted}
  refused: 没有上传成功，文件太大或格式不对。支持 {accepted}
