# From pivot, which does not replace this file once it is edited: 84fc1de212d8c42e
# To draw the plot again, run: gnuplot speed-up-scatter-0.30.gp
reset
set encoding utf8
set terminal svg size 560,609 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-scatter-0.30.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.806in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-scatter-0.30.pdf'
# set terminal pngcairo size 1120,1218 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-scatter-0.30.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        12.9333     9.14111     13.8757
7        23.4146     20.709      27.0046
10       18.3333     15.0108     18.6603
14       28.2378     24.1639     32.2803
20       24.1949     21.7919     25.3474
28       11.1538     10.5694     13.0587
40       14.3353     13.0279     15.0118
56       16.4145     15.335      16.4668
75       17.264      14.8148     17.8957
100      18.7943     15.197      19.2548
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        3.50814     2.99156     3.68228
7        4.9948      4.77205     5.6824
10       8.28767     7.27919     8.70787
14       11.2236     10.7058     12.4033
20       12.7171     11.3788     13.1891
28       13.5673     12.3954     14.7061
40       15.8974     14.6331     16.0939
56       17.6325     16.5744     18.5703
75       14.6405     13.3986     16.3011
100      16.5453     14.2386     18.2097
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        7.05455     6.17706     8.12055
7        11.0345     10.9388     14.075
10       21.4539     20.2758     22.2725
14       31.6667     26.8325     34.8781
20       26.1927     21.0993     27.376
28       11.9342     10.9079     12.8504
40       15.122      13.1218     16.3196
56       17.5704     16.4155     17.8627
75       17.9559     14.6531     18.8767
100      18.9061     17.0827     19.4989
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        1.31973     1.16001     1.37534
7        1.96721     1.88814     2.50589
10       3.37989     3.2525      3.62696
14       4.81884     4.28677     5.08839
20       6.77343     6.00788     7.03087
28       7.34177     7.1429      7.84258
40       8.95307     8.39851     9.19805
56       10.2045     9.53544     10.6804
75       7.22581     6.57037     7.37823
100      7.5         6.77115     7.66333
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        1.60331     1.17978     1.79012
7        1.57377     1.40792     2.02748
10       1.9967      1.93663     2.14379
14       2.128       2.09126     2.3602
20       2.08394     1.93661     2.23627
28       2.09009     2.00073     2.14423
40       2.04959     1.83666     2.12304
56       1.95686     1.75137     2.1499
75       1.94783     1.85457     2.05954
100      2.04108     1.86212     2.20884
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        0.749035    0.577007    0.838851
7        0.848057    0.846509    0.993734
10       1.05217     0.958739    1.11015
14       1.04314     1.00219     1.10048
20       1.01062     0.966918    1.05229
28       0.928       0.883355    0.971612
40       0.654354    0.610881    0.723283
56       0.588443    0.541262    0.594989
75       0.539759    0.521549    0.547507
100      0.542662    0.517126    0.551146
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        1.01571     0.879241    1.10319
7        0.997921    0.975498    1.2821
10       1.30952     1.18846     1.38843
14       1.32338     1.26884     1.43759
20       1.34353     1.30262     1.38724
28       1.33487     1.30943     1.41339
40       1.35519     1.29267     1.38862
56       1.46334     1.38617     1.50471
75       1.44984     1.38902     1.49014
100      1.47222     1.42145     1.4972
END

name8 = 'bfs'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        1           1           1
7        1           1           1
10       1           1           1
14       1           1           1
20       1           1           1
28       1           1           1
40       1           1           1
56       1           1           1
75       1           1           1
100      1           1           1
END

name9 = 'bitset'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        0.937198    0.784457    1.04186
7        0.805369    0.805369    1.03874
10       0.937984    0.870392    0.961224
14       0.95        0.90909     1.00985
20       0.951667    0.894984    0.975064
28       0.95082     0.911398    0.985846
40       0.928839    0.890126    0.975814
56       0.965184    0.905262    0.966065
75       0.943158    0.912463    0.978242
100      0.940828    0.907003    0.950833
END

# The look that all plots share.
text_colour = '#222222'
faint = '#555555'
set style line 1000 linecolor rgb '#e2e2e2' linewidth 1 dashtype solid
set grid xtics ytics linestyle 1000
set border 3 linecolor rgb faint
set tics nomirror out scale 0.5 textcolor rgb text_colour
set xtics offset 0, 0.2
unset mxtics
unset mytics
set errorbars 0
set pointintervalbox 0 # or gnuplot 6 draws a second, blank marker under each one

set multiplot
set label 'Speed-up over bfs on scatter:0.30' noenhanced at screen 0.021, 0.966 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; AMD EPYC, avx2' noenhanced at screen 0.021, 0.929 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5928, screen 0.8966
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.41615 : 43.341]
set ytics ('0.5×' 0.5, '1×' 1, '2×' 2, '5×' 5, '10×' 10, '20×' 20)
set label 'speed-up' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle, \
     $line3 using 1:2:3:4 with yerrorlines linestyle 3 notitle, \
     $line2 using 1:2:3:4 with yerrorlines linestyle 2 notitle, \
     $line1 using 1:2:3:4 with yerrorlines linestyle 1 notitle, \
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.105, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.069, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.033, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.415, 0.105, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.415, 0.069, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.415, 0.033, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.735, 0.105, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.735, 0.069, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.735, 0.033

# The lower panel.
unset label
set margins screen 0.1536, screen 0.9786, screen 0.2266, screen 0.5304
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.46348 : 2.6334]
set ytics ('0.5×' 0.5, '0.7×' 0.7, '1×' 1, '1.5×' 1.5, '2×' 2)
set label 'board size N' noenhanced at graph 0.5, screen 0.158 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle
unset multiplot
unset output
