# Questions whose answers, where the team's FAQ has them, the model is given on every turn.
- 多久能装好？
- 可以先上门勘查吗？
- 可以试用吗？
- 报价含税吗？
- 办理需要什么材料？
- 出故障找谁报修？
