<gametrace><log>
<entry time="0"><gamestate>
  <entity id="0"><type>map</type><background><r>.....</r><r>....b</r></background></entity>
  <entity id="1"><type>BCOPlayerTank</type><owner>player1</owner><x>0.0</x><y>0.0</y><direction>0</direction></entity>
  <entity id="2"><type>BCOPlayerTank</type><owner>player2</owner><x>0.0</x><y>96.0</y><direction>0</direction></entity>
</gamestate>
<Action type="bc.Move"><parameter name="playerID">player1</parameter><parameter name="direction">1</parameter></Action>
</entry>
<entry time="8"><gamestate>
  <entity id="0"><background><r></r><r></r></background></entity>
  <entity id="1"><x>16.0</x><direction>1</direction></entity>
</gamestate>
<Action type="bc.Fire"><parameter name="playerID">player1</parameter></Action>
</entry>
</log></gametrace>
